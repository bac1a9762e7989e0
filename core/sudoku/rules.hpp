#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lens {

// One value per cell, row by row: 1..size, or 0 for an empty cell.
using Board = std::vector<std::uint8_t>;

// Cells that differ from each other and add up to `sum`.
struct Cage {
  std::vector<int> cells;
  int sum = 0;
};

struct Rules {
  static constexpr int kMaxSize = 16;

  int size = 0;
  std::vector<std::vector<int>> groups;  // cells that must differ
  std::vector<Cage> cages;

  [[nodiscard]] int cell_count() const { return size * size; }

  // Rows, columns, and boxes of the given shape.
  static Rules with_boxes(int box_rows, int box_columns);
  static const Rules& classic();
};

// The cells that hold the same value as another cell of one of their groups, in order.
std::vector<int> clashing_cells(const Rules& rules, const Board& board);

// '.' for 0, then '1'..'9' and 'A'..'G'.
char symbol_of(int value);
std::string to_text(const Board& board);

// Such as "r1c3".
std::string cell_name(int cell, int size);

}  // namespace lens
