#pragma once

#include <span>

#include "formats/layout_text.hpp"

namespace lens {

// A puzzle's cells as they were written, before it is known what the symbols mean.
struct WrittenGrid {
  int size = 0;
  std::vector<std::string> cells;  // in upper case; "." for any blank but a zero
  int box_columns = 0;             // 0 unless bars show them
};

struct GridMatch {
  std::size_t line_count = 0;  // 0 if the lines start with no such grid
  std::vector<WrittenGrid> grids;
  std::string error;
  std::size_t error_line = 0;  // counted from the first of the lines
};

// The grids of a size other than 9 that start on the first of `lines`, on one line or a row to a line.
GridMatch match_other_size(std::span<const std::string_view> lines);

// Throws std::runtime_error with the cause if the symbols are ambiguous or the layout is wrong.
Puzzle read_written_grid(const WrittenGrid& grid, const LayoutText& heading);

}  // namespace lens
