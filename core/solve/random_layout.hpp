#pragma once

#include "puzzle/rule.hpp"

// Seeded shapes for jigsaw and killer puzzles, the same on every platform.
namespace lens {

// The boxes of `shape`, worn into connected jigsaw pieces of the same area. They may allow no solution.
Shape random_regions(const Shape& shape, std::uint32_t seed);

// Connected cages of up to `max_cells` that cover `solution`, with its sums and no value twice in one.
std::vector<Rule> random_cages(const Board& solution, int size, int max_cells, std::uint32_t seed);

}  // namespace lens
