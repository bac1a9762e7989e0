#include "puzzle/rules.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace lens {

Layout Layout::with_boxes(int box_rows, int box_columns) {
  Layout layout{.size = box_rows * box_columns};
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    layout.regions.push_back(cell / layout.size / box_rows * box_rows + cell % layout.size / box_columns);
  }
  return layout;
}

Rules::Rules(Layout layout) : Layout(std::move(layout)), groups(2 * size) {
  for (int cell = 0; cell < cell_count(); ++cell) {
    groups[cell / size].push_back(cell);
    groups[size + cell % size].push_back(cell);
    const std::size_t region = 2 * size + regions[cell];
    groups.resize(std::max(groups.size(), region + 1));
    groups[region].push_back(cell);
  }
  for (int rising = 0; diagonals && rising < 2; ++rising) {
    auto& group = groups.emplace_back();
    for (int row = 0; row < size; ++row) group.push_back(row * size + (rising == 1 ? size - 1 - row : row));
  }
  if (!windows || size != 9) return;
  for (const int first : {10, 14, 46, 50}) {
    auto& group = groups.emplace_back();
    for (int i = 0; i < size; ++i) group.push_back(first + i / 3 * size + i % 3);
  }
}

const Rules& Rules::classic() {
  static const Rules rules(with_boxes(3, 3));
  return rules;
}

int box_rows_of(const Layout& layout) {
  for (int rows = 2; rows < layout.size; ++rows) {
    if (layout.size % rows == 0 && Layout::with_boxes(rows, layout.size / rows).regions == layout.regions)
      return rows;
  }
  return 0;
}

std::vector<int> in_reading_order(std::vector<int> parts) {
  std::map<int, int> numbers;
  for (int& part : parts) part = numbers.try_emplace(part, numbers.size()).first->second;
  return parts;
}

bool has_even_regions(const Layout& layout) {
  for (int region = 0; region < layout.size; ++region) {
    if (std::ranges::count(layout.regions, region) != layout.size) return false;
  }
  return true;
}

std::string variant_name(const Layout& layout) {
  std::string name;
  if (box_rows_of(layout) == 0) name += "+jigsaw";
  if (layout.diagonals) name += "+diagonal";
  if (layout.windows) name += "+windoku";
  if (!layout.cages.empty()) name += "+killer";
  return name.empty() ? "classic" : name.substr(1);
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

char symbol_of(int value, Alphabet alphabet) {
  return (alphabet == Alphabet::kFromZero ? ".0123456789ABCDEF" : ".123456789ABCDEFG")[value];
}

std::string to_text(const Board& board, Alphabet alphabet) {
  std::string text;
  for (const int value : board) text += symbol_of(value, alphabet);
  return text;
}

std::string label_of(int value, Alphabet alphabet) {
  return alphabet == Alphabet::kNumbers ? std::to_string(value) : std::string(1, symbol_of(value, alphabet));
}

std::string cell_name(int cell, int size) {
  return 'r' + std::to_string(cell / size + 1) + 'c' + std::to_string(cell % size + 1);
}

}  // namespace lens
