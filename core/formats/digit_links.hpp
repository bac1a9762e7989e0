#pragma once

#include "puzzle/stated_puzzle.hpp"

// The payloads of the sites for classic puzzles. Each throws std::runtime_error with the cause.
namespace lens {

StatedPuzzle read_sudokuwiki(std::string_view board);
StatedPuzzle read_sudoku_exchange(std::string_view digits);

}  // namespace lens
