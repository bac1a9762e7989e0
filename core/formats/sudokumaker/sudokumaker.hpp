#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

// Sudoku Maker's JSON. It names its rules by number. A setter's own code in it is never run.
namespace lens {

bool is_sudokumaker(const Json& json);

// Throws std::runtime_error with the cause.
StatedPuzzle read_sudokumaker(const Json& json);

}  // namespace lens
