#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

// The JSON of f-puzzles, which names its rules. SudokuPad reads it too.
namespace lens {

bool is_fpuzzles(const Json& json);
// Throws std::runtime_error with the cause.
StatedPuzzle read_fpuzzles(const Json& written);

// Whether it is one grid without a drawing of its own, and the format has a name for each of its rules.
bool fits_fpuzzles(const StatedPuzzle& stated);
// Without a rules text, one is written for a variant.
Json fpuzzles_json(const StatedPuzzle& stated);

}  // namespace lens
