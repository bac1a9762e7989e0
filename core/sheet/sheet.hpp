#pragma once

#include "puzzle/play.hpp"
#include "puzzle/puzzle.hpp"

namespace lens {

struct SheetPuzzle {
  std::string name;  // UTF-8; other bytes are replaced
  Puzzle puzzle;
  Marks marks;     // what to draw of it
  Board entries;   // may be empty
  Board solution;  // empty to leave it out
  std::vector<Cell> fogged;
};

// The bytes of a vector PDF with six puzzles to an A4 page. The solutions follow on pages of their own.
std::string sheet_pdf(const std::vector<SheetPuzzle>& puzzles);

}  // namespace lens
