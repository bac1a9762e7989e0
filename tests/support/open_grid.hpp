#pragma once

#include <functional>

#include "puzzle/puzzle.hpp"
#include "synth/dice.hpp"

// The makings of a page on which two readings have one solution each. All solutions of its givens are listed
// once, so that any reading is judged by its plain check, without the solver.
namespace lens::test {

// Classic givens that leave some hundred solutions.
struct OpenGrid {
  Board givens;
  std::vector<Board> solutions;  // those that are near in the list are alike
};

OpenGrid make_open_grid(const std::vector<Cell>& kept_empty, synth::Dice& dice);

// A reading of a page, and the solution that it is meant to have.
struct MeantReading {
  std::function<bool(const Board&)> allows;
  Board solution;
};

// The grid's givens and as many more as leave each reading only its own solution. None is added in
// `kept_empty`. Nothing if that cannot be done.
std::optional<Board> givens_for_both(const OpenGrid& grid, const MeantReading& first,
                                     const MeantReading& second, const std::vector<Cell>& kept_empty,
                                     synth::Dice& dice);

// Random clues that are true of `solution`, in their plainest form: no pills, numbered dots or bare cages.
// They may overlap.
std::vector<Rule> plain_clues(const RuleKind& kind, const Board& solution, synth::Dice& dice);

bool is_true_of(const Rule& clue, const Board& solution);

// The points at which a clue is drawn, in cells.
std::vector<cv::Point2f> footprint_of(const Rule& clue);

// Whether it could be drawn among `others` without touching one.
bool has_room(const Rule& clue, const std::vector<Rule>& others);

inline cv::Point2f middle_of_cell(Cell cell) {
  return cv::Point2f(cv::Point(cell % 9, cell / 9)) + cv::Point2f(0.5F, 0.5F);
}

}  // namespace lens::test
