#pragma once

#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"

namespace lens {

// Hands the judge all that is known of a page, with the user's corrections. Fills in the `verdict` of
// `reading`, and which of its digits are the player's.
void judge_page(const ReadJob& job, const ReadingOptions& options, PageReading& reading);

}  // namespace lens
