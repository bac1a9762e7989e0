#pragma once

#include "formats/json.hpp"
#include "puzzle/puzzle.hpp"

namespace lens {

// The puzzle in the JSON of f-puzzles, which SudokuPad opens too.
Json fpuzzles_json(const Puzzle& puzzle);

}  // namespace lens
