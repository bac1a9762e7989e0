#pragma once

#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"

namespace lens {

// Hands the judge all that is known of a page, with the user's corrections. Fills in the `verdict` of
// `reading`, and which of its entries are set in type.
void judge_page(const ReadJob& job, const ReadingOptions& options, PageReading& reading);

// The odds of a cell, with a digit that was typed into an app counted as written.
ContentOdds odds_of(const PageReading& reading, Cell cell);

}  // namespace lens
