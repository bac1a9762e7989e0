#pragma once

#include "puzzle/constraints.hpp"

namespace lens {

// Removes from each cell's candidates, of which it has some, those that cannot be part of the sum. False if
// it cannot be made.
bool narrow_to_weighted_sum(std::span<ValueSet> cells, const WeightedSum& sum);

}  // namespace lens
