#include <doctest/doctest.h>

#include <filesystem>

#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::test {

TEST_CASE("a correction solves a misprinted puzzle and taking it back unsolves it") {
  const GeneratedPuzzle puzzle = synth::make_puzzle_page(1).puzzle;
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
  runner.pipeline().correct(broken.grids[0].page_id, {.givens = {{cell, 0}}});
  for (int round = 0; round < 8; ++round) CHECK(answer_of(settle()) == to_text(puzzle.solution));
  runner.pipeline().correct(broken.grids[0].page_id, {});
  CHECK(answer_of(settle()) == "no_solution");
}

TEST_CASE("a few corrections on one page of an odd typeface fix the next pages" *
          doctest::skip(!std::filesystem::exists(LENS_ODD_FONT))) {
  Typeface typeface(std::filesystem::path(LENS_ODD_FONT).replace_filename("DSEG7SEGGCHAN-Regular.ttf"));
  const auto photo_of = [&](const GeneratedPuzzle& puzzle, int seed) {
    synth::Dice dice(seed);
    const synth::Page page =
        synth::print_page({.givens = puzzle.givens, .title = ""}, {.digit_spread = 1}, typeface, 64, dice);
    return photograph({{page, synth::hand_held(kHeldUp, seed, 3)}});
  };
  OfflineRunner runner;
  const auto pages_solved = [&] {
    int solved = 0;
    for (int seed = 2; seed < 8; ++seed) {
      const GeneratedPuzzle puzzle = generate_puzzle(Layout(), seed, 0);
      solved += static_cast<int>(answer_of(runner.scan(photo_of(puzzle, seed))) == to_text(puzzle.solution));
    }
    return solved;
  };
  CHECK(pages_solved() <= 2);

  // The user corrects one marked or misread cell of each digit that has any, and stops after four.
  const GeneratedPuzzle first = synth::make_puzzle_page(1).puzzle;
  const SharedReading reading = runner.scan(photo_of(first, 1)).grids.at(0).reading;
  LearnedCells learned;
  for (int cell = 0; cell < 81; ++cell) {
    const int given = first.givens[cell];
    if (reading->givens()[cell] == given && !std::ranges::binary_search(reading->verdict.doubtful, cell))
      continue;
    if (learned.size() < 4 && std::ranges::count(learned, given, &LearnedCell::given) == 0)
      learned.push_back({reading->seen.cells[cell].crop, given});
  }
  runner.set_learned(std::make_shared<const LearnedCells>(learned));
  CHECK(pages_solved() == 6);
}

}  // namespace lens::test
