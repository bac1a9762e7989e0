#pragma once

#include "puzzle/shape.hpp"

// The drawing programs store cells and regions, and leave it to the player to see what they make.
namespace lens {

// `regions` has a number for each cell. One counts only if it has `size` cells, and rows are how a grid
// without any is written.
Shape shape_with_whole_regions(int size, std::vector<int> regions);

// A square grid if `places`, which are in order, make one; else grids that overlap by their boxes; else a
// free outline. Throws std::runtime_error beyond the limits of a shape.
Shape drawn_shape(const std::vector<Place>& places, const std::vector<int>& regions);

// How many cells each region has, if there are several and all have the same number. Otherwise 0.
int size_of_like_regions(const std::vector<int>& regions);

}  // namespace lens
