#include "formats/sudokupad/grid.hpp"

#include <algorithm>
#include <map>

#include "formats/drawn_shape.hpp"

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

// By place. Where they overlap, the later one counts.
std::map<Place, int> numbers_of(const std::vector<std::vector<Place>>& regions) {
  std::map<Place, int> numbers;
  for (int number = 0; number < std::ssize(regions); ++number) {
    for (const Place place : regions[number]) numbers[place] = number;
  }
  return numbers;
}

// A square grid of up to 16 rows may have cells without a region too, unless its regions fill a square or are
// the boxes of several grids.
bool are_all_cells(const std::vector<std::vector<Place>>& regions, Place whole) {
  const auto [first, end] = bounds_of(regions);
  const Place span = end - first;
  const bool fill_square = span.row == span.column && std::ssize(numbers_of(regions)) == span.row * span.row;
  if (regions.size() == 1) return fill_square;
  const auto is_like_first = [&](const std::vector<Place>& region) {
    return region.size() == regions[0].size();
  };
  if (!std::ranges::all_of(regions, is_like_first)) return false;
  return whole.row != whole.column || whole.row > Shape::kMaxSize ||
         (fill_square && std::ssize(regions[0]) >= span.row) ||
         (span == whole && std::ssize(regions[0]) == Shape().size() && std::ssize(regions) > Shape().size());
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
  const Place whole{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  std::map<Place, int> numbers = numbers_of(regions);
  Place origin;
  if (!regions.empty() && are_all_cells(regions, whole)) {
    origin = bounds_of(regions).first;
  } else {
    std::erase_if(numbers, [&](const auto& each) {
      const auto [row, column] = each.first;
      return std::min(row, column) < 0 || row >= whole.row || column >= whole.column;
    });
    // One more than the limit is enough for the shape to refuse it.
    for (const Place place : places_within(
             {std::min(whole.row, Shape::kMaxExtent + 1), std::min(whole.column, Shape::kMaxExtent + 1)}))
      numbers.try_emplace(place, Shape::kNoRegion);
  }
  std::vector<Place> places;
  std::vector<int> parts;
  for (const auto& [place, number] : numbers) {
    places.push_back(place - origin);
    parts.push_back(number);
  }
  return {drawn_shape(places, parts), origin, whole};
}

}  // namespace lens::sudokupad
