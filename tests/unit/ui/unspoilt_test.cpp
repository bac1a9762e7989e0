#include <doctest/doctest.h>

#include "support/known_grid.hpp"
#include "ui/model/modes.hpp"
#include "ui/model/tutor.hpp"

namespace lens::test {
namespace {

struct Playing {
  GeneratedPuzzle puzzle = generate_puzzle(Layout(), 1, 40);
  Cell cell = static_cast<Cell>(std::ranges::find(puzzle.givens, 0) - puzzle.givens.begin());
  Board entries = Board(81);
  ui::Tutor tutor;

  Playing() { tutor.set_mode(Mode::kPlay); }
  void enter(Cell where, bool is_right) {
    entries[where] = is_right ? puzzle.solution[where] : puzzle.solution[where] % 9 + 1;
    tutor.follow(view_of(known_reading(Layout(), puzzle, entries)));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Playing, "Play says the same of a right digit and a wrong one") {
  enter(cell, true);
  const Guidance right = tutor.guidance();
  enter(cell, false);
  CHECK(tutor.guidance().headline == right.headline);
  CHECK(tutor.guidance().detail == right.detail);
  CHECK(tutor.guidance().tone == right.tone);
  CHECK(tutor.guidance().ringed.empty());
  CHECK(tutor.guidance().next_stage.empty());
}

TEST_CASE_FIXTURE(Playing, "a check tells whether, how many and which, and ends with the next digit") {
  enter(cell, false);
  CHECK(tutor.ask_for_check());
  CHECK(tutor.guidance().headline == "Something is wrong");
  CHECK_FALSE(tutor.ask_for_check());
  CHECK(tutor.guidance().headline == "1 mistake");
  CHECK(tutor.guidance().ringed.empty());
  tutor.ask_for_check();
  CHECK(tutor.guidance().ringed == std::vector{cell});
  enter(cell, true);
  CHECK(tutor.guidance().headline.ends_with("cells to go"));
  enter(cell, false);
  CHECK(tutor.guidance().ringed.empty());
}

TEST_CASE_FIXTURE(Playing, "a full grid is told whether it is right, and no more") {
  for (Cell empty = 0; empty < 81; ++empty) {
    if (puzzle.givens[empty] == 0) enter(empty, empty != cell);
  }
  CHECK(tutor.guidance().headline == "The grid is full, but something is wrong");
  CHECK(tutor.guidance().ringed.empty());
  enter(cell, true);
  CHECK(tutor.guidance().celebrates);
}

TEST_CASE("on the board, Solution ends with its puzzle, and the picture keeps its mode") {
  ui::Modes modes(std::nullopt, Mode::kSolution);
  CHECK(modes.of_board(false, false) == Mode::kPlay);
  CHECK(modes.of_board(false, true) == Mode::kCheck);
  modes.choose_for_board(Mode::kSolution);
  CHECK(modes.of_board(false, false) == Mode::kSolution);
  modes.start_puzzle();
  CHECK(modes.of_board(false, false) == Mode::kPlay);
  CHECK(modes.of_picture() == Mode::kSolution);
  modes.choose_for_board(Mode::kPlay);
  CHECK(modes.of_picture() == Mode::kPlay);
  CHECK(ui::Modes(Mode::kHint, Mode::kSolution).of_board(false, false) == Mode::kHint);
}

}  // namespace lens::test
