#pragma once

#include "pipeline/digit_source.hpp"
#include "pipeline/reading_options.hpp"
#include "puzzle/corrections.hpp"

namespace lens {

// Adds each way to see a page's givens to `evidence`, which has its layout, and where it comes from to
// `sources`. `has_clues` is for a page with marks, which may need few givens or none.
void add_givens_options(const Sightings& seen, const Corrections& corrections, bool has_clues,
                        const GivenOptions& options, Evidence& evidence, std::vector<DigitSource>& sources);

}  // namespace lens
