#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

// SudokuPad's own format. It holds a drawing and a rules text, and hardly any rules.
namespace lens {

bool is_sudokupad(const Json& json);

// Both throw std::runtime_error with the cause. The second reads what follows "scf" in a link.
StatedPuzzle read_sudokupad(const Json& json);
StatedPuzzle read_sudokupad_compact(std::string_view text);

// Without a rules text, one is written. Rules that are known are drawn, and also named in a field of our own.
Json sudokupad_json(const StatedPuzzle& stated);

}  // namespace lens
