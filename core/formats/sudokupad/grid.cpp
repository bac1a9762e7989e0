#include "formats/sudokupad/grid.hpp"

#include <algorithm>
#include <tuple>

#include "formats/drawn_grid.hpp"

namespace lens::sudokupad {
namespace {

std::vector<Place> read_places(const Json& list) {
  std::vector<Place> places;
  for (const Json& pair : list) {
    if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
      throw std::runtime_error("a cell must be a row and a column");
    places.push_back({static_cast<int>(bounded_length(pair[0])), static_cast<int>(bounded_length(pair[1]))});
  }
  return places;
}

// The first place and the one past the last.
std::pair<Place, Place> bounds_of(const std::vector<std::vector<Place>>& regions) {
  Place least = regions[0][0];
  Place most = least;
  for (const std::vector<Place>& region : regions) {
    for (const auto [row, column] : region) {
      least = {std::min(least.row, row), std::min(least.column, column)};
      most = {std::max(most.row, row), std::max(most.column, column)};
    }
  }
  return {least, most + Place{1, 1}};
}

bool are_regions_of(const Grid& grid, const Json& regions) {
  return std::ranges::all_of(regions, [&](const Json& region) {
    const std::optional<std::vector<Cell>> cells = grid.cells_of(region);
    return cells && std::ranges::count(grid.shape.houses(), *cells, &House::cells) > 0;
  });
}

}  // namespace

std::optional<std::vector<Cell>> Grid::cells_of(const Json& places) const {
  std::vector<Cell> cells;
  for (const Place place : read_places(places)) {
    const std::optional<Cell> cell = shape.cell_at(place - origin);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

std::vector<Cell> Grid::cells_inside(const Json& places) const {
  std::vector<Cell> cells;
  for (const Place place : read_places(places)) {
    if (const std::optional<Cell> cell = shape.cell_at(place - origin)) cells.push_back(*cell);
  }
  return cells;
}

Grid read_grid(const Json& json) {
  const Json& rows = array_field(json, "cells");
  if (rows.empty() || !rows[0].is_array()) throw std::runtime_error("it has no cells");
  std::vector<std::vector<Place>> regions;
  for (const Json& region : array_field(json, "regions")) {
    if (!region.empty()) regions.push_back(read_places(region));
  }
  Place origin;
  const Place whole{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  Place extent = whole;
  if (!regions.empty()) {
    const auto [first, end] = bounds_of(regions);
    const Place span = end - first;
    const Grid samurai{Shape::samurai(), first, whole};
    if (span == Place{21, 21} && regions.size() == 41 && are_regions_of(samurai, json["regions"]))
      return samurai;
    const auto fills_side = [&](const std::vector<Place>& region) { return std::ssize(region) == span.row; };
    const bool is_whole =
        span.row == span.column &&
        (regions.size() == 1 ? std::ssize(regions[0]) == span.row * span.row
                             : std::ssize(regions) == span.row && std::ranges::all_of(regions, fills_side));
    if (is_whole) std::tie(origin, extent) = std::pair(first, span);
  }
  const int size = extent.row;
  if (size != extent.column || size > Shape::kMaxSize) throw unknown_grid(size, extent.column);
  std::vector<int> numbers(static_cast<std::size_t>(size) * size, Shape::kNoRegion);
  for (int number = 0; number < std::ssize(regions); ++number) {
    for (const Place place : regions[number]) {
      const auto [row, column] = place - origin;
      if (std::min(row, column) >= 0 && std::max(row, column) < size) numbers[row * size + column] = number;
    }
  }
  return {shape_with_whole_regions(size, std::move(numbers)), origin, whole};
}

}  // namespace lens::sudokupad
