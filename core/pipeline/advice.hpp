#pragma once

#include "pipeline/page_reading.hpp"
#include "pipeline/reading_options.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens {

ViewConditions conditions_of(const GridScores& scores, const AdviceOptions& options);

// One sentence on why a page is not solved and what would help. Empty for a solved one.
std::string advise(const PageReading& reading, const AdviceOptions& options);

}  // namespace lens
