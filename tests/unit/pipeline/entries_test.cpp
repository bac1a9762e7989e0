#include "pipeline/entries.hpp"

#include <doctest/doctest.h>

#include "support/kinds.hpp"

namespace lens::test {

TEST_CASE("the solution settles a tie but never hides a mistake") {
  const Board solution = sample_of("classic", 1).solution;
  PageReading reading{
      .verdict = {.status = Status::kSolved, .puzzle = {.givens = Board(81)}, .solution = solution}};
  reading.seen.cells.resize(81);
  const auto wrong = [&](int cell) { return solution[cell] % 9 + 1; };
  const std::array chances_of_right = {0.999F, 0.4F, 0.15F, 0.01F};
  for (int cell = 0; cell < std::ssize(chances_of_right); ++cell) {
    ContentOdds odds{};
    odds[written_class(solution[cell])] = chances_of_right[cell];
    odds[written_class(wrong(cell))] = 1 - chances_of_right[cell];
    reading.seen.cells[cell].content.add(odds, 1);
  }
  read_entries(reading, {});
  CHECK(entries_text(reading).substr(0, 5) ==
        std::string{symbol_of(solution[0]), symbol_of(solution[1]), '?', symbol_of(wrong(3)), '.'});
  CHECK(reading.entries.mistakes == std::vector{3});
}

}  // namespace lens::test
