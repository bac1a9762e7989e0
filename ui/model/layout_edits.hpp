#pragma once

#include "puzzle/puzzle.hpp"

// The user's changes to a layout. Regions may come out uneven, and a new cage has no sum.
namespace lens::ui {

// The heights that a box can have at this size, the usual one first.
std::vector<int> box_heights(int size);
Layout with_box_height(Layout layout, int rows);

// Switches a kind that needs no clues on or off.
Layout with_kind_toggled(Layout layout, const RuleKind& kind);

// The indices of the rules that have that cell.
std::vector<int> clues_through(const Layout& layout, Cell cell);

// Null if the cell is in none.
const Rule* cage_of(const Layout& layout, int cell);

// `cell` joins the region or cage of `member`.
Layout with_region_extended(Layout layout, int member, int cell);
Layout with_cage_extended(Layout layout, int member, int cell);

// `cell` starts a region of its own, if one is missing.
Layout with_new_region(Layout layout, int cell);
// `cell` leaves its cage for one of its own, or for none if it was alone.
Layout with_cage_split(Layout layout, int cell);
// 0 for none.
Layout with_cage_sum(Layout layout, int cell, int sum);

}  // namespace lens::ui
