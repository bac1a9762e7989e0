#pragma once

#include "sudoku/solver.hpp"

namespace lens {

struct Puzzle {
  Board givens;
  Board solution;
};

// A puzzle with exactly one solution and `given_count` givens, or as few more as uniqueness needs.
// The same seed gives the same puzzle on every platform.
Puzzle generate_puzzle(const Solver& solver, std::uint32_t seed, int given_count);

}  // namespace lens
