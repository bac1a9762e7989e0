#pragma once

#include "judge/meaning.hpp"

namespace lens {

// Some books draw Sudoku X from the middles of the corner cells, as other setters draw lines. A meaning that
// assumes renbans on just the two long diagonals says the same as that rule, and becomes it. It keeps its
// cost, so every other kind of line stays its rival.
void take_crossed_lines_for_diagonals(Meaning& meaning);

}  // namespace lens
