#pragma once

#include "judge/doubt.hpp"
#include "judge/reading_search.hpp"

namespace lens {

// Under such a rule it matters that a side has no mark.
bool counts_on_absence(const Rule& rule);

// Whether glare or a finger lies within the grid.
bool hides_part_of_grid(const InkMap& ink);

// Draws a reading again and compares that with the picture's ink. It doubts ink that the reading does not
// draw, a clue that has no ink, and a clue that something hidden touches.
void doubt_by_redrawing(const InkMap& ink, const Reading& reading, const RedrawingOptions& options,
                        Account& account);

// The reading's layout without the rules that something hidden could change.
Layout rules_in_full_view(const InkMap& ink, const Reading& reading, const RedrawingOptions& options);

// A digit in the margin that is whole, but so near the edge of what is seen that another could stand beside
// it.
std::optional<mark::Label> digit_at_the_edge(const InkMap& ink, const Reading& reading,
                                             const RedrawingOptions& options);

}  // namespace lens
