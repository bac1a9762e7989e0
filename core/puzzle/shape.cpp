#include "puzzle/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "puzzle/partition.hpp"

namespace lens {
namespace {

std::string place_name(Place place) {
  return fmt::format("r{}c{}", place.row + 1, place.column + 1);
}

// Takes `letter` in either case and the number after it off the front of `text`.
std::optional<int> take_coordinate(std::string_view& text, std::string_view letter) {
  if (text.find_first_of(letter) != 0) return std::nullopt;
  std::uint8_t number = 0;
  const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc() ? std::optional(number - 1) : std::nullopt;
}

}  // namespace

Shape::Data::Data(int grid_size, std::vector<Place> offsets) : size(grid_size), grids(std::move(offsets)) {
  if (size < 1 || size > kMaxSize)
    throw std::runtime_error(fmt::format("a grid has 1 to {} rows, not {}", kMaxSize, size));
  for (const Place grid : grids) {
    extent = std::max({extent, grid.row + size, grid.column + size});
    for (int i = 0; i < size * size; ++i) places.push_back(grid + Place{i / size, i % size});
  }
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  if (std::ssize(places) > kMaxCells)
    throw std::runtime_error(fmt::format("a puzzle has at most {} cells, not {}", kMaxCells, places.size()));
  cells.assign(extent * extent, -1);
  for (Cell cell = 0; cell < std::ssize(places); ++cell)
    cells[places[cell].row * extent + places[cell].column] = cell;
  add_lines();
}

std::vector<int> Shape::Data::boxes(int rows) const {
  std::vector<int> numbers;
  numbers.reserve(places.size());
  for (const Place place : places)
    numbers.push_back(place.row / rows * extent + place.column / (size / rows));
  return in_reading_order(std::move(numbers));
}

void Shape::Data::add_lines() {
  for (const Place grid : grids) {
    for (int line = 0; line < 2 * size; ++line) {
      const bool is_row = line < size;
      const Place first = grid + (is_row ? Place{line, 0} : Place{0, line - size});
      House& house = houses.emplace_back(House{.type = is_row ? House::Type::kRow : House::Type::kColumn,
                                               .number = 1 + (is_row ? first.row : first.column)});
      for (int i = 0; i < size; ++i)
        house.cells.push_back(cells[first.row * extent + first.column + i * (is_row ? 1 : extent)]);
      const std::string_view noun = is_row ? "row" : "column";
      if (grids.size() > 1) {
        house.name = fmt::format("the {} from {}", noun, place_name(first));
      } else {
        house.name = fmt::format("{} {}", noun, house.number);
        house.plural = is_row ? "rows" : "columns";
      }
    }
  }
}

void Shape::Data::add_regions(std::vector<int> numbers) {
  regions = in_reading_order(std::move(numbers));
  for (int rows = 2; rows < size; ++rows) {
    if (size % rows == 0 && boxes(rows) == regions) box_rows = rows;
  }
  int number = 0;
  for (std::vector<Cell>& members : cells_by_part(regions)) {
    House house{.type = House::Type::kRegion, .cells = std::move(members), .number = ++number};
    if (box_rows != 0 && grids.size() == 1) {
      house.name = fmt::format("box {}", number);
      house.plural = "boxes";
    } else {
      house.name =
          fmt::format("the {} of {}", box_rows != 0 ? "box" : "region", place_name(places[house.cells[0]]));
    }
    has_even_regions &= std::ssize(house.cells) == size;
    if (std::ssize(house.cells) == size) houses.push_back(std::move(house));
  }
}

Shape::Shape() {
  static const Shape classic = with_boxes(3, 3);
  data_ = classic.data_;
}

Shape Shape::with_boxes(int box_rows, int box_columns) {
  return overlapping(box_rows, box_columns, {Place{}});
}

Shape Shape::with_regions(int size, std::vector<int> regions) {
  Data data(size, {Place{}});
  if (regions.size() != data.places.size())
    throw std::runtime_error(fmt::format("the regions name {} cells, not {}", regions.size(), size * size));
  data.add_regions(std::move(regions));
  return Shape(std::move(data));
}

Shape Shape::overlapping(int box_rows, int box_columns, std::vector<Place> offsets) {
  Data data(box_rows * box_columns, std::move(offsets));
  data.add_regions(data.boxes(box_rows));
  return Shape(std::move(data));
}

Shape Shape::samurai() {
  return overlapping(3, 3, {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}});
}

std::optional<Cell> Shape::cell_at(Place place) const {
  if (std::min(place.row, place.column) < 0 || std::max(place.row, place.column) >= extent())
    return std::nullopt;
  const Cell cell = data_->cells[place.row * extent() + place.column];
  return cell >= 0 ? std::optional(cell) : std::nullopt;
}

std::string Shape::name_of(Cell cell) const {
  return place_name(place_of(cell));
}

std::optional<Cell> Shape::cell_named(std::string_view name) const {
  const std::optional<int> row = take_coordinate(name, "rR");
  const std::optional<int> column = take_coordinate(name, "cC");
  return row && column && name.empty() ? cell_at({*row, *column}) : std::nullopt;
}

std::vector<Border> Shape::borders() const {
  std::vector<Border> borders;
  for (Cell cell = 0; cell < cell_count(); ++cell) {
    for (const Place step : {Place{0, 1}, Place{1, 0}}) {
      if (const std::optional<Cell> next = cell_at(place_of(cell) + step)) borders.push_back({cell, *next});
    }
  }
  return borders;
}

bool Shape::operator==(const Shape& other) const {
  return data_ == other.data_ ||
         (size() == other.size() && grids() == other.grids() && regions() == other.regions());
}

}  // namespace lens
