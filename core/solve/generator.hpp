#pragma once

#include "solve/solver.hpp"

namespace lens {

struct Puzzle {
  Board givens;
  Board solution;
};

// A puzzle with exactly one solution and `given_count` givens, or as few more as uniqueness needs.
// The same seed gives the same puzzle on every platform. Throws if it finds no solution to the rules.
Puzzle generate_puzzle(const Solver& solver, std::uint32_t seed, int given_count);

// `layout` with its boxes worn into jigsaw pieces that allow a solution.
Layout generate_jigsaw(const Layout& layout, std::uint32_t seed);

struct Killer {
  Layout layout;
  Puzzle puzzle;
};

// `layout` covered in cages of up to `max_cage_cells`, with exactly one solution and few givens or none.
Killer generate_killer(const Layout& layout, std::uint32_t seed, int max_cage_cells = 4);

}  // namespace lens
