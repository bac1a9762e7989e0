#pragma once

#include "reading/network.hpp"
#include "vision/cell_cutter.hpp"

namespace lens {

// The turn that makes the digits upright and unmirrored, judged from a few inked cells.
Orientation find_upright(CellNetwork& network, const CutCells& cut);

}  // namespace lens
