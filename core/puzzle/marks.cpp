#include "puzzle/marks.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace lens {
namespace {

// In cell widths. From 0.25 on, a spot could be near both a cell's middle and its side.
constexpr float kNear = 0.2F;

// The rows or columns that touch a coordinate: one at a middle, two on a line.
std::vector<int> lines_touching(float coordinate) {
  const auto line = static_cast<int>(std::lround(coordinate));
  if (std::abs(coordinate - static_cast<float>(line)) <= kNear) return {line - 1, line};
  const float first = std::floor(coordinate);
  if (std::abs(coordinate - first - 0.5F) <= kNear) return {static_cast<int>(first)};
  return {};
}

}  // namespace

void require_few_marks(const Marks& marks) {
  std::size_t count = marks.size();
  for (const auto& [index, stroke] : marks_of_type<mark::Stroke>(marks)) count += stroke->spots.size();
  if (count > 5000) throw std::runtime_error("its drawing has more than 5000 marks and bends");
}

bool are_near(Spot a, Spot b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= kNear;
}

Spot centre_of(const Shape& shape, const std::vector<Cell>& cells) {
  Place sum;
  for (const Cell cell : cells) sum = sum + shape.place_of(cell);
  const auto count = static_cast<float>(cells.size());
  return {static_cast<float>(sum.column) / count + 0.5F, static_cast<float>(sum.row) / count + 0.5F};
}

std::vector<Spot> middles_of(const Shape& shape, const std::vector<Cell>& cells) {
  std::vector<Spot> spots;
  spots.reserve(cells.size());
  for (const Cell cell : cells) spots.push_back(centre_of(shape, {cell}));
  return spots;
}

std::vector<Cell> cells_meeting_at(const Shape& shape, Spot spot) {
  std::vector<Cell> cells;
  for (const int row : lines_touching(spot.y)) {
    for (const int column : lines_touching(spot.x)) {
      const std::optional<Cell> cell = shape.cell_at({row, column});
      if (!cell) return {};
      cells.push_back(*cell);
    }
  }
  return cells;
}

std::optional<std::vector<Cell>> cells_along(const Shape& shape, const std::vector<Spot>& spots) {
  std::vector<Cell> cells;
  for (const Spot spot : spots) {
    const std::vector<Cell> here = cells_meeting_at(shape, spot);
    if (here.size() != 1) return std::nullopt;
    if (cells.empty()) cells = here;
    const Place way = shape.place_of(here[0]) - shape.place_of(cells.back());
    const int steps = std::max(std::abs(way.row), std::abs(way.column));
    if (way.row != 0 && way.column != 0 && std::abs(way.row) != std::abs(way.column)) return std::nullopt;
    for (int step = 0; step < steps; ++step) {
      const std::optional<Cell> next =
          shape.cell_at(shape.place_of(cells.back()) + Place{way.row / steps, way.column / steps});
      if (!next) return std::nullopt;
      cells.push_back(*next);
    }
  }
  return cells;
}

}  // namespace lens
