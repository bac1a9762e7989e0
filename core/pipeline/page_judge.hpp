#pragma once

#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"

namespace lens {

// What else might change a verdict. Each takes too long to read on every page.
struct WantedLooks {
  bool drawing = false;
  bool text = false;
};

// Hands the judge all that is known of a page, with the user's corrections. Fills in the `verdict` and
// `drawing` of `reading`, and which of its digits are the player's.
WantedLooks judge_page(const ReadJob& job, const ReadingOptions& options, PageReading& reading);

}  // namespace lens
