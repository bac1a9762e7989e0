#pragma once

#include <random>
#include <span>

#include "solve/solver.hpp"

// The same seed gives the same puzzle on every platform. Each function throws std::invalid_argument if it
// finds no solution to the rules.
namespace lens {

// It has exactly one solution.
struct GeneratedPuzzle : Puzzle {
  Board solution;
};

// The numbers below `count`. std::shuffle differs between standard libraries.
std::vector<int> shuffled_indices(int count, std::mt19937& random);

// With `given_count` givens, or as few more as uniqueness needs.
GeneratedPuzzle generate_puzzle(const Layout& layout, std::uint32_t seed, int given_count);

// The same, with rules of these kinds added to `layout`.
GeneratedPuzzle generate_variant(Layout layout, std::span<const RuleKind* const> kinds, std::uint32_t seed,
                                 int given_count);

// `layout` with its boxes worn into jigsaw pieces that allow a solution.
Layout generate_jigsaw(const Layout& layout, std::uint32_t seed);

// `layout` covered in cages of up to `max_cage_cells`, with few givens or none.
GeneratedPuzzle generate_killer(const Layout& layout, std::uint32_t seed, int max_cage_cells = 4);

}  // namespace lens
