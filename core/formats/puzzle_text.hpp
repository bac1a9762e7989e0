#pragma once

#include <string_view>

#include "puzzle/stated_puzzle.hpp"

namespace lens {

// A puzzle found in text, or why the lines at that place are not one.
struct ParsedPuzzle : StatedPuzzle {
  std::string error;  // names the line; empty for a puzzle
  // Of a short link, which has an error until it is fetched.
  std::string sudokupad_key;
};

// Reads puzzles written on one line or a row to a line, with `.`, `0`, `_`, `*`, `-` or `x` for blanks.
// Spaces, bars, rules, CSV separators, comments and titles are passed over. The bytes are UTF-8, or UTF-16
// with a mark. docs/command-line.md has the other sizes, and the lines that describe a variant.
std::vector<ParsedPuzzle> parse_puzzles(std::string_view bytes, long first_line = 1);

// The same for the start of a longer text, which is ASCII. It takes from `text` the lines that it is sure of.
std::vector<ParsedPuzzle> take_puzzles(std::string& text, long first_line);

// Text for copying and saving, which parse_puzzles reads back. A classic 9x9 is the usual line of 81 cells.
std::string write_puzzle(const Puzzle& puzzle);

}  // namespace lens
