#include "pipeline/entries.hpp"

#include <doctest/doctest.h>

#include "overlay/guidance.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "support/kinds.hpp"

namespace lens::test {

TEST_CASE("the solution settles a tie but never hides a mistake") {
  const Board solution = sample_of("classic", 1).solution;
  PageReading reading{
      .verdict = {.status = Status::kSolved, .puzzle = {.givens = Board(81)}, .solution = solution}};
  reading.seen.cells.resize(81, {.hidden = 0});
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

TEST_CASE("a mistake is held against the clue that it breaks") {
  const std::array mix = {&kinds::thermo()};
  const GeneratedPuzzle thermo = generate_variant(Layout(), mix, 1, 0);
  const Cell bulb = std::ranges::find_if(thermo.layout.rules, [&](const Rule& rule) {
                      return thermo.givens[rule.cells[0]] == 0;
                    })->cells[0];
  StatedPuzzle stated{.puzzle = thermo, .play = {.entries = Board(81)}};
  stated.play.entries[bulb] = 9;
  PageReading reading{.stated = std::make_shared<const StatedPuzzle>(stated),
                      .verdict = {Status::kSolved, thermo, thermo.solution}};
  read_entries(reading, {});
  const std::string name = Shape().name_of(bulb);
  CHECK(broken_rules_text(reading) == " " + name + " breaks the thermometer at " + name + ".");
}

}  // namespace lens::test
