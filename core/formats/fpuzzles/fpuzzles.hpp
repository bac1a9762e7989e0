#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

// The JSON of f-puzzles, which SudokuPad opens too. It holds a single grid.
namespace lens {

bool is_fpuzzles(const Json& json);

// Throws std::runtime_error with the cause.
StatedPuzzle read_fpuzzles(const Json& json);

// With a drawing of each rule that SudokuPad does not draw by itself. Without a rules text, one is written.
Json fpuzzles_json(const Puzzle& puzzle, const Heading& heading = {}, const Play& players_work = {});

}  // namespace lens
