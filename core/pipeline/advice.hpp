#pragma once

#include "pipeline/page_reading.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens {

ViewConditions conditions_of(const CutCells& cut, const FittedMesh& lines);

// One sentence on why a page is not solved and what would help. Empty for a solved one.
std::string advise(const PageReading& reading);

}  // namespace lens
