#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

// SudokuPad's own format. It holds a drawing and a rules text, and hardly any rules.
namespace lens {

// From its short form or from plain JSON. Throws std::runtime_error with the cause.
StatedPuzzle read_sudokupad(std::string_view text);

// Without a rules text, one is written.
Json sudokupad_json(const Puzzle& puzzle, const Heading& heading = {}, const Play& players_work = {});

}  // namespace lens
