#pragma once

#include <span>

#include "puzzle/stated_puzzle.hpp"

namespace lens {

// A 9x9 grid with each cell's candidates as a word, as HoDoKu and the forums print it.
struct PencilMarkGrid {
  Board givens;  // the cells with one candidate
  Play play;
  std::size_t line_count = 0;  // 0 if the lines start with none
};

PencilMarkGrid match_pencil_marks(std::span<const std::string_view> lines);

}  // namespace lens
