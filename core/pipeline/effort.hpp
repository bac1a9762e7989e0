#pragma once

#include "pipeline/page_reading.hpp"
#include "pipeline/reading_options.hpp"

// When a page is worth the slower readers. This decides what the judge is shown, and never what it says.
namespace lens {

// Whether the quick look at its cells has met cages, shading or other marks, or the user has named a variant.
// In video, marks of no known kind are often blur, and the givens get their chance first.
bool shows_more_than_digits(const Sightings& seen, bool is_still, const ReadingOptions& options);

struct MoreEvidence {
  bool examination = false;
  bool restorations = false;
};

MoreEvidence evidence_worth_gathering(const PageReading& reading, bool is_still,
                                      const EffortOptions& options);

}  // namespace lens
