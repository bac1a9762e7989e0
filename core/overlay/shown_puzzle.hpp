#pragma once

#include "pipeline/page_reading.hpp"

// What the user is shown of a page's clues, and how much of that is known.
namespace lens {

// The verdict's puzzle, with the rules of its guess if it has one.
Puzzle puzzle_to_show(const PageReading& reading);

// These take the `layout` on the board, which is newer than the reading's just after an edit.

// Whether the judge or the user stands by those rules. If not, nothing may be said to break them.
bool are_rules_settled(const PageReading& reading, const Layout& layout);

// Whether the marks themselves are in doubt. Those of a link never are, whatever they may mean.
bool are_marks_tentative(const PageReading& reading, const Layout& layout);

// The setter's own drawing if the page came with one. The marks as read if nothing is known or guessed of
// their meaning. Otherwise the usual drawing of the rules.
Marks marks_to_draw(const PageReading& reading, const Layout& layout);

// What was read from a picture, before any meaning was given to it.
Marks marks_as_read(const PageReading& reading);

}  // namespace lens
