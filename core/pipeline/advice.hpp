#pragma once

#include "pipeline/page_reading.hpp"
#include "pipeline/reading_options.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens {

ViewConditions conditions_of(const GridScores& scores, const AdviceOptions& options);

// One sentence on why a page is not solved and what would help. Empty for a solved one.
std::string advise(const PageReading& reading, const AdviceOptions& options);

// A clash is first a reason to doubt the placement and the focus. If either is poor, the page is uncertain
// rather than broken.
void doubt_clash_in_poor_view(const AdviceOptions& options, PageReading& reading);

}  // namespace lens
