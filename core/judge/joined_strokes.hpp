#pragma once

#include "puzzle/marks.hpp"

namespace lens {

// The drawing with each set of like lines that end on one another as one line, which turns back at the end of
// a branch. Some programs draw a line in pieces, and a player cannot see where one stops. Lines that
// turn where they cross go straight on instead.
Marks with_strokes_joined(const Marks& drawn, const Shape& shape);

}  // namespace lens
