#include "formats/sudokumaker/places.hpp"

#include <fmt/format.h>

namespace lens::sudokumaker {

int number_field(const Json& object, const char* key) {
  return small_number(object.contains(key) ? object[key] : Json(), key);
}

std::vector<Cell> cells_of(const Json& numbers, const Shape& shape) {
  std::vector<Cell> cells;
  for (const Json& number : numbers) {
    const int index = small_number(number, "cells");
    const std::optional<Cell> cell =
        shape.cell_at({index / shape.span().column, index % shape.span().column});
    if (!cell) throw std::runtime_error(fmt::format("{} is not a cell of the grid", index));
    cells.push_back(*cell);
  }
  return cells;
}

Spot spot_of(const Json& clue, const Shape& shape) {
  const auto spot = [&](const char* key, int per_row, Spot offset) {
    const int number = number_field(clue, key);
    const Spot middle = middle_of({number / per_row, number % per_row});
    return Spot{middle.x + offset.x, middle.y + offset.y};
  };
  const int size = shape.span().column;
  if (clue.contains("corner")) return spot("corner", size + 1, {-0.5F, -0.5F});
  if (clue.contains("outerCell")) return spot("outerCell", size + 2, {-1, -1});
  // Each row has its cells' left sides, and then their bottom sides.
  const bool is_bottom = number_field(clue, "edge") % (2 * size) >= size;
  return spot("edge", 2 * size, is_bottom ? Spot{static_cast<float>(-size), 0.5F} : Spot{-0.5F, 0});
}

}  // namespace lens::sudokumaker
