#include <doctest/doctest.h>

#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::test {

TEST_CASE("a correction solves a misprinted puzzle and taking it back unsolves it") {
  const Puzzle puzzle = synth::make_puzzle_page(1).puzzle;
  Board misprinted = puzzle.givens;
  const int cell = static_cast<int>(std::ranges::find(misprinted, 0) - misprinted.begin());
  misprinted[cell] = puzzle.solution[cell] % 9 + 1;
  const synth::Page page = print({.givens = misprinted});
  OfflineRunner runner;
  long index = 0;
  const auto settle = [&] {
    runner.step(film({{page, kHeldUp}}, index++));
    runner.step(film({{page, kHeldUp}}, index++));
    return runner.step(film({{page, kHeldUp}}, index++));
  };
  const Snapshot broken = settle();
  REQUIRE(answer_of(broken) == "no_solution");
  runner.pipeline().correct(broken.grids[0].page_id, {{cell, 0}});
  for (int round = 0; round < 8; ++round) CHECK(answer_of(settle()) == to_text(puzzle.solution));
  runner.pipeline().correct(broken.grids[0].page_id, {});
  CHECK(answer_of(settle()) == "no_solution");
}

}  // namespace lens::test
