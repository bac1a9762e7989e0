#pragma once

#include "puzzle/ink_map.hpp"

namespace lens {

// The patches of an ink map that something drawn covers, each as y * side + x. Some may come twice.
using Footprint = std::vector<int>;

// With all that lies within `reach` cell widths of it.
Footprint footprint_of(const Mark& mark, const Shape& shape, float reach);

}  // namespace lens
