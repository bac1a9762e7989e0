#include <doctest/doctest.h>

#include "overlay/board_picture.hpp"
#include "pipeline/entries.hpp"
#include "puzzle/document.hpp"
#include "support/known_grid.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// The board's pixels, where only r1c1 is lit and r1c1 holds `entry`.
cv::Mat fogged_board(const std::string& clues, int hidden_given, int entry) {
  Puzzle puzzle = puzzle_from(clues);
  puzzle.givens[80] = hidden_given;
  const Board solution = generate_puzzle({}, 1, 81).solution;
  PageReading reading{
      .stated = std::make_shared<const StatedPuzzle>(StatedPuzzle{.puzzle = puzzle, .fog = Fog{{0}}}),
      .verdict = {.status = Status::kSolved, .puzzle = puzzle}};
  reading.verdict.solution = solution;
  Play play{Board(81)};
  play.entries[0] = entry == 0 ? 0 : entry > 0 ? solution[0] : solution[0] % 9 + 1;
  CpuPainter painter;
  return board_picture(reading, puzzle, play, {}, 40, 4, painter).pixels;
}

bool look_alike(const cv::Mat& a, const cv::Mat& b) {
  return cv::norm(a, b, cv::NORM_INF) == 0;
}

}  // namespace

TEST_CASE("the board shows nothing of what fog covers, until a right digit lifts it") {
  const std::string clues = "cage: 3 r2c1 r2c2\nkropki: black r5c5 r5c6\nthermo: r7c1 r8c2";
  const std::string others = "cage: 17 r9c1 r9c2";
  CHECK(look_alike(fogged_board(clues, 5, 0), fogged_board(others, 0, 0)));
  CHECK(look_alike(fogged_board(clues, 5, -1), fogged_board(others, 0, -1)));
  CHECK_FALSE(look_alike(fogged_board(clues, 5, 1), fogged_board(others, 0, 1)));
  CHECK(look_alike(fogged_board(clues, 5, 1), fogged_board("cage: 3 r2c1 r2c2", 0, 1)));
}

TEST_CASE("a given under the fog is played like an empty cell, until its digit lifts the fog") {
  const GeneratedPuzzle made = generate_puzzle({Shape::with_boxes(2, 2)}, 1, 16);
  PageReading reading{
      .stated = std::make_shared<const StatedPuzzle>(StatedPuzzle{.puzzle = made, .fog = Fog{{0}}}),
      .verdict = {.status = Status::kSolved, .puzzle = made, .solution = made.solution}};
  Document document(made);
  const auto type = [&](int value) {
    document.set_entry(15, value);
    reading.corrections = document.corrections();
    read_entries(reading, {});
    document.cover(reading.entries.covered);
  };
  const int wrong = made.solution[15] % 4 + 1;
  type(wrong);
  CHECK(reading.entries.covered.size() == 15);
  CHECK(reading.entries.mistakes == std::vector{15});
  CHECK(document.play().entries[15] == wrong);
  type(made.solution[15]);
  CHECK(reading.entries.covered.size() == 11);
  CHECK(reading.entries.mistakes.empty());
  CHECK(document.play().entries[15] == 0);
  CHECK(document.digits()[15] == made.solution[15]);
}

TEST_CASE("a lamp is lit by all of its triggers, and then digits light nothing else") {
  const Shape shape = Shape::with_boxes(2, 2);
  const Board solution = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  const Fog fog{{0, 1}, {{{0, 1}, {15}}}};
  Board entries(16);
  entries[0] = 1;
  CHECK(fogged_cells(fog, shape, entries, solution).size() == 14);
  entries[1] = 2;
  CHECK(fogged_cells(fog, shape, entries, solution).back() == 14);
  CHECK(fogged_cells({}, shape, entries, solution) == std::vector{3, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

}  // namespace lens::test
