#pragma once

#include <string_view>

#include "sudoku/rules.hpp"

namespace lens {

// A 9x9 puzzle found in text, or why the lines at that place are not one.
struct ParsedPuzzle {
  Board givens;
  std::string error;  // names the line; empty for a puzzle
};

// Reads puzzles written on one line or on nine, with `.`, `0`, `_`, `*` or `x` for blanks. Spaces, bars,
// rules, CSV separators, comments and titles are passed over. The bytes are UTF-8, or UTF-16 with a mark.
std::vector<ParsedPuzzle> parse_puzzles(std::string_view bytes);

}  // namespace lens
