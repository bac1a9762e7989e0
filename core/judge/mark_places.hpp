#pragma once

#include "puzzle/marks.hpp"

// Where a mark is, for telling the user.
namespace lens {

// None for a mark that cannot be a clue: one that does not show, or that only rules the grid.
std::vector<Spot> telling_spots(const Mark& mark, const Shape& shape);

// Such as "the line at r1c3".
std::string mark_name(const Mark& mark, const Shape& shape);

// The cell that a spot lies in, or for one in the margin, next to.
std::optional<Cell> cell_near(Spot spot, const Shape& shape);

}  // namespace lens
