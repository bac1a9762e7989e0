#pragma once

#include "read/drawing/drawn_clues.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// The cost of each sum that the glyphs from a cell's corner could spell, up to `max_cost`.
std::vector<float> spelled_sum_costs(std::vector<Glyph> glyphs, float max_cost, int largest = kLargestSum);

// The close network's outlines and sums, weighed together with what the other networks saw of them.
RuleClues with_second_opinions(RuleClues cells, const DrawnClues& drawn);

}  // namespace lens
