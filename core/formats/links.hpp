#pragma once

#include <string_view>

#include "puzzle/stated_puzzle.hpp"

namespace lens {

struct PuzzleLink {
  std::string_view key;   // for JSON, such as "sudokupad"
  std::string_view site;  // for people, such as "SudokuPad"
  std::string url;
};

// The puzzle on each site that can show its kind. No link holds the solution, and only SudokuPad's
// holds `play`.
std::vector<PuzzleLink> puzzle_links(const Puzzle& puzzle, const Heading& heading = {},
                                     const Play& play = {});

// The address of a puzzle site in a line of text, up to the line's end; empty if there is none.
std::string_view link_in(std::string_view line);

// Whether it is only a key into a server.
bool is_short_link(std::string_view link);

// Throws std::runtime_error with the cause.
StatedPuzzle read_link(std::string_view link);

}  // namespace lens
