#pragma once

#include "pipeline/snapshot.hpp"

namespace lens {

// One of several grids that overlap, with as much as the JSON tells of a grid. `origin` is its first square.
GridView part_of_joined(const GridView& whole, cv::Point origin);

}  // namespace lens
