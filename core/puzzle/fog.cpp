#include "puzzle/fog.hpp"

#include <algorithm>

#include "puzzle/cell_set.hpp"

namespace lens {

std::vector<Cell> block_around(const Shape& shape, Cell cell) {
  std::vector<Cell> cells;
  for (int index = 0; index < 9; ++index) {
    if (const auto near = shape.cell_at(shape.place_of(cell) + Place{index / 3 - 1, index % 3 - 1}))
      cells.push_back(*near);
  }
  return cells;
}

std::vector<Cell> fogged_cells(const Fog& fog, const Shape& shape, const Board& entries,
                               const Board& solution) {
  const auto is_right = [&](Cell cell) {
    return !entries.empty() && entries[cell] != 0 &&
           (solution.empty() || solution[cell] == 0 || entries[cell] == solution[cell]);
  };
  AnyCells lit = AnyCells::of(fog.lit);
  for (const Fog::Lamp& lamp : fog.lamps) {
    if (std::ranges::all_of(lamp.triggers, is_right)) lit |= AnyCells::of(lamp.cells);
  }
  AnyCells all;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    all.add(cell);
    if (fog.lamps.empty() && is_right(cell)) lit |= AnyCells::of(block_around(shape, cell));
  }
  return (all - lit).list();
}

Board without(Board digits, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) digits[cell] = 0;
  return digits;
}

}  // namespace lens
