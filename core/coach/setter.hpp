#pragma once

#include "coach/coach.hpp"
#include "solve/generator.hpp"

// Sets puzzles of a chosen difficulty.
namespace lens {

struct PuzzleOrder {
  Shape shape;
  bool is_jigsaw = false;
  std::vector<const RuleKind*> kinds;
  int grade = 0;  // an index into kGrades
};

struct GradedPuzzle : GeneratedPuzzle {
  float rating = 0;
};

// It has one solution, and no given that its grade can spare. Where many tries find none of that grade, as on
// a 4x4, it is of the nearest below. The same seed gives the same puzzle. Throws std::invalid_argument for
// rules that it cannot set or grade, and std::runtime_error when it is stopped.
GradedPuzzle set_puzzle(const PuzzleOrder& order, std::uint32_t seed, const std::stop_token& stop = {});

}  // namespace lens
