#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lens {

// One value per cell, row by row: 1..size, or 0 for an empty cell.
using Board = std::vector<std::uint8_t>;

// Cells that differ from each other and add up to `sum`.
struct Cage {
  std::vector<int> cells;  // in order
  int sum = 0;

  bool operator==(const Cage&) const = default;
};

// How the values 1..size are printed.
enum class Alphabet {
  kDigitsThenLetters,  // 1..9, A..G
  kFromZero,           // 0..9, A..F
  kNumbers,            // 1..16
};

// A kind of puzzle, as its page shows it.
struct Layout {
  static constexpr int kMaxSize = 16;

  int size = 0;
  std::vector<int> regions;  // each cell's box or jigsaw piece, numbered from 0 in reading order
  bool diagonals = false;
  bool windows = false;  // the four extra boxes of a 9x9 windoku
  std::vector<Cage> cages;
  Alphabet alphabet = Alphabet::kDigitsThenLetters;

  [[nodiscard]] int cell_count() const { return size * size; }
  bool operator==(const Layout&) const = default;

  static Layout with_boxes(int box_rows, int box_columns);
};

// A layout with the groups that follow from it.
struct Rules : Layout {
  explicit Rules(Layout layout);

  // Cells that must differ: the rows, the columns, the regions, then any diagonals and windows.
  std::vector<std::vector<int>> groups;

  static const Rules& classic();
};

// The height of the layout's boxes, or 0 if its regions are not boxes.
int box_rows_of(const Layout& layout);

// The same parts, numbered from 0 in the order of their first cells.
std::vector<int> in_reading_order(std::vector<int> parts);

// Whether there are `size` regions of `size` cells each.
bool has_even_regions(const Layout& layout);

// "classic", or those of "jigsaw", "diagonal", "windoku" and "killer" that apply, joined by '+'.
std::string variant_name(const Layout& layout);

// The cells that hold the same value as another cell of one of their groups or cages, in order.
std::vector<int> clashing_cells(const Rules& rules, const Board& board);

// One character, for text formats: '.' for 0, and 'A'..'G' for the numbers 10..16.
char symbol_of(int value, Alphabet alphabet = Alphabet::kDigitsThenLetters);
std::string to_text(const Board& board, Alphabet alphabet = Alphabet::kDigitsThenLetters);

// A value as the page would print it, such as "7", "B" or "12".
std::string label_of(int value, Alphabet alphabet);

// Such as "r1c3".
std::string cell_name(int cell, int size);

}  // namespace lens
