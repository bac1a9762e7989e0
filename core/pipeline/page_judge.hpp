#pragma once

#include "pipeline/read_job.hpp"

namespace lens {

// Settles the rules and the givens from all that has been seen of a page, and solves it. Fills in the
// `rules`, `verdict`, `obstacle` and `app_entries` of `reading`.
void judge_page(const ReadJob& job, PageReading& reading);

// The odds of a cell, with a digit that was typed into an app counted as written.
ContentOdds odds_of(const PageReading& reading, int cell);

}  // namespace lens
