#pragma once

#include <stdexcept>

#include "puzzle/marks.hpp"

// What the formats of the drawing programs have in common.
namespace lens {

// `regions` has a number for each cell. One counts only if it has `size` cells, and rows are how a grid
// without any is written.
Shape shape_with_whole_regions(int size, std::vector<int> regions);

// For a grid that is too large, is not square, or has holes.
std::runtime_error unknown_grid(int rows, int columns);

// They shade cell by cell, with boxes. Those of one colour become one shading if they number `size`, and
// otherwise one for each patch.
Marks with_shading_gathered(Marks marks, const Shape& shape);

}  // namespace lens
