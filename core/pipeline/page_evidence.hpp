#pragma once

#include "pipeline/givens_options.hpp"

namespace lens {

struct PageEvidence {
  Evidence evidence;
  std::vector<DigitSource> sources;  // of each option for its givens
};

// What has been seen of a page, with the user's corrections, as the judge takes it.
PageEvidence evidence_of(const Sightings& seen, const Corrections& corrections,
                         const ReadingOptions& options);

// Whether the view is blurred or has something in the way.
bool is_view_poor(const Sightings& seen, const ReadingOptions& options);

}  // namespace lens
