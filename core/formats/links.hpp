#pragma once

#include <string_view>

#include "puzzle/puzzle.hpp"

namespace lens {

struct PuzzleLink {
  std::string_view key;   // for JSON, such as "sudokupad"
  std::string_view site;  // for people, such as "SudokuPad"
  std::string url;
};

// The puzzle on each site that can show its kind. No link holds the solution.
std::vector<PuzzleLink> puzzle_links(const Puzzle& puzzle);

}  // namespace lens
