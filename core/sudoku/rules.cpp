#include "sudoku/rules.hpp"

#include <set>

namespace lens {

Rules Rules::with_boxes(int box_rows, int box_columns) {
  Rules rules;
  const int size = rules.size = box_rows * box_columns;
  rules.groups.resize(3 * size);
  for (int cell = 0; cell < rules.cell_count(); ++cell) {
    const int row = cell / size;
    const int column = cell % size;
    rules.groups[row].push_back(cell);
    rules.groups[size + column].push_back(cell);
    rules.groups[2 * size + row / box_rows * box_rows + column / box_columns].push_back(cell);
  }
  return rules;
}

const Rules& Rules::classic() {
  static const Rules rules = with_boxes(3, 3);
  return rules;
}

std::vector<int> clashing_cells(const Rules& rules, const Board& board) {
  std::set<int> clashing;
  const auto check = [&](const std::vector<int>& cells) {
    for (const int a : cells) {
      for (const int b : cells) {
        if (a != b && board[a] != 0 && board[a] == board[b]) clashing.insert(a);
      }
    }
  };
  for (const auto& group : rules.groups) check(group);
  for (const Cage& cage : rules.cages) check(cage.cells);
  return {clashing.begin(), clashing.end()};
}

char symbol_of(int value) {
  return ".123456789ABCDEFG"[value];
}

std::string to_text(const Board& board) {
  std::string text;
  for (const int value : board) text += symbol_of(value);
  return text;
}

std::string cell_name(int cell, int size) {
  return 'r' + std::to_string(cell / size + 1) + 'c' + std::to_string(cell % size + 1);
}

}  // namespace lens
