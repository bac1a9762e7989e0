#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

namespace lens::sudokumaker {

// Adds what a constraint shows, whatever its type: its lines, cages, cells, symbols and numbers.
void add_drawing(const Json& constraint, StatedPuzzle& stated);

}  // namespace lens::sudokumaker
