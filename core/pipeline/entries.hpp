#pragma once

#include "pipeline/page_reading.hpp"
#include "pipeline/reading_options.hpp"

namespace lens {

// Reads the player's entries on a page that has been judged, applies the user's word on them, and finds the
// mistakes.
void read_entries(PageReading& reading, const EntryOptions& options);

// The player's work as the page or the link has it, without what was typed since.
Play written_on(const PageReading& reading);

}  // namespace lens
