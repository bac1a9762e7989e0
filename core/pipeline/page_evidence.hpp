#pragma once

#include "pipeline/page_reading.hpp"
#include "pipeline/reading_options.hpp"

// From what has been seen of a page, and the user's corrections, to what the judge takes.
namespace lens {

// The odds of a cell, in which only the player's digits count as written, whatever they look like.
ContentOdds odds_of(const PageReading& reading, Cell cell);

// With the marks that the cell networks know: regions, a killer's cages and shaded houses.
Evidence evidence_seen(const PageReading& reading, const ReadingOptions& options);

// `seen` with the marks of the drawing instead.
Evidence evidence_drawn(Evidence seen, const PageReading& reading, const ReadingOptions& options);

// Reads the givens again, for when it has changed which digits are the player's.
void read_givens(const PageReading& reading, const GivenOptions& options, Evidence& evidence);

// Whether something other than a misread digit could explain that the givens fall short.
bool may_lack_clues(const PageReading& reading, const Evidence& evidence);

}  // namespace lens
