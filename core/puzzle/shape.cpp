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

std::optional<Place> place_named(std::string_view name) {
  const std::optional<int> row = take_coordinate(name, "rR");
  const std::optional<int> column = take_coordinate(name, "cC");
  return row && column && name.empty() ? std::optional(Place{*row, *column}) : std::nullopt;
}

std::vector<Place> places_within(Place span) {
  std::vector<Place> places;
  for (int row = 0; row < span.row; ++row) {
    for (int column = 0; column < span.column; ++column) places.push_back({row, column});
  }
  return places;
}

Shape::Data::Data(int value_count, std::vector<Place> offsets, std::vector<Place> free_places)
    : size(value_count), grids(std::move(offsets)), places(std::move(free_places)) {
  if (size < 1 || size > kMaxSize)
    throw std::runtime_error(fmt::format("a grid has 1 to {} rows, not {}", kMaxSize, size));
  if (grids.size() > kMaxExtent) throw std::runtime_error("it has too many grids");
  if (grids.size() == 1 && grids[0] != Place{}) throw std::runtime_error("a single grid starts at r1c1");
  for (const Place grid : grids) {
    if (std::ranges::count(grids, grid) > 1)
      throw std::runtime_error(fmt::format("two grids start at {}", place_name(grid)));
    for (const Place place : places_within({size, size})) places.push_back(grid + place);
  }
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  if (places.empty() || std::ssize(places) > kMaxCells)
    throw std::runtime_error(fmt::format("a puzzle has 1 to {} cells, not {}", kMaxCells, places.size()));
  for (const auto [row, column] : places) {
    if (std::min(row, column) < 0 || std::max(row, column) >= kMaxExtent)
      throw std::runtime_error(fmt::format("a puzzle has at most {} rows and columns", kMaxExtent));
    span = {std::max(span.row, row + 1), std::max(span.column, column + 1)};
  }
  extent = std::max(span.row, span.column);
  cells.assign(extent * extent, -1);
  for (Cell cell = 0; cell < std::ssize(places); ++cell)
    cells[places[cell].row * extent + places[cell].column] = cell;
  const int length = grids.empty() ? extent : size;
  for (const Place grid : grids.empty() ? std::vector{Place{}} : grids) {
    for (int line = 0; line < length; ++line) add_line(true, grid + Place{line, 0}, length);
    for (int line = 0; line < length; ++line) add_line(false, grid + Place{0, line}, length);
  }
}

std::vector<int> Shape::Data::boxes(int rows) const {
  std::vector<int> numbers;
  numbers.reserve(places.size());
  for (const Place place : places)
    numbers.push_back(place.row / rows * extent + place.column / (size / rows));
  return in_reading_order(std::move(numbers));
}

void Shape::Data::add_house(House house) {
  if (std::ssize(house.cells) == size) {
    houses.push_back(std::move(house));
  } else if (!grids.empty()) {
    has_even_regions = false;
  } else if (house.cells.size() > 1 && std::ssize(house.cells) < size) {
    short_houses.push_back(std::move(house.cells));
  }
}

void Shape::Data::add_line(bool is_row, Place first, int length) {
  House house{.type = is_row ? House::Type::kRow : House::Type::kColumn,
              .number = 1 + (is_row ? first.row : first.column)};
  for (int i = 0; i < length; ++i) {
    const Cell cell = cells[first.row * extent + first.column + i * (is_row ? 1 : extent)];
    if (cell >= 0) house.cells.push_back(cell);
  }
  const std::string_view noun = is_row ? "row" : "column";
  if (grids.size() > 1) {
    house.name = fmt::format("the {} from {}", noun, place_name(first));
  } else {
    house.name = fmt::format("{} {}", noun, house.number);
    house.plural = is_row ? "rows" : "columns";
  }
  add_house(std::move(house));
}

void Shape::Data::add_regions(std::vector<int> numbers) {
  if (numbers.size() != places.size())
    throw std::runtime_error(fmt::format("the regions name {} cells, not {}", numbers.size(), places.size()));
  regions = in_reading_order(std::move(numbers));
  for (int rows = 2; rows < size && !grids.empty(); ++rows) {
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
    add_house(std::move(house));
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
  data.add_regions(std::move(regions));
  return Shape(std::move(data));
}

Shape Shape::overlapping(int box_rows, int box_columns, std::vector<Place> offsets) {
  Data data(box_rows * box_columns, std::move(offsets));
  data.add_regions(data.boxes(box_rows));
  return Shape(std::move(data));
}

Shape Shape::samurai() {
  static const Shape shape = overlapping(3, 3, {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}});
  return shape;
}

Shape Shape::with_cells(int size, std::vector<Place> places, std::vector<int> regions) {
  if (size <= kMaxSize && places == places_within({size, size}))
    return with_regions(size, std::move(regions));
  Data data(size, {}, std::move(places));
  data.add_regions(std::move(regions));
  return Shape(std::move(data));
}

Shape Shape::with_size(int size) const {
  if (size == data_->size) return *this;
  std::vector<int> kept = regions();
  for (int& region : kept) {
    if (std::ranges::count(regions(), region) > size) region = kNoRegion;
  }
  return with_cells(size, places(), std::move(kept));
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
  const std::optional<Place> place = place_named(name);
  return place ? cell_at(*place) : std::nullopt;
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
  return data_ == other.data_ || (size() == other.size() && grids() == other.grids() &&
                                  places() == other.places() && regions() == other.regions());
}

}  // namespace lens
