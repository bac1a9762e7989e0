#pragma once

#include "pipeline/snapshot.hpp"

namespace lens {

// The 9x9 grid whose first cell lies at `origin`, with as much as the JSON tells of a grid.
GridView part_of_samurai(const GridView& whole, cv::Point origin);

}  // namespace lens
