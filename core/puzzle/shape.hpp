#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lens {

// The cells of a shape are numbered from 0, row by row.
using Cell = int;

// One value per cell: 1..size, or 0 for an empty cell.
using Board = std::vector<std::uint8_t>;

// Counted from 0. Also a step from one cell to another.
struct Place {
  int row = 0;
  int column = 0;

  auto operator<=>(const Place&) const = default;
  friend Place operator+(Place a, Place b) { return {a.row + b.row, a.column + b.column}; }
  friend Place operator-(Place a, Place b) { return {a.row - b.row, a.column - b.column}; }
};

// Two cells that share a side, the left or upper one first.
struct Border {
  Cell first = 0;
  Cell second = 0;
};

// Cells that hold every value once.
struct House {
  enum class Type { kRow, kColumn, kRegion, kExtra };

  Type type = Type::kRow;
  std::vector<Cell> cells;  // in order
  std::string name;         // such as "box 3" or "the rising diagonal"
  std::string_view plural;  // such as "boxes", for a house that is known by its number
  int number = 0;           // from 1
  std::optional<int> rule;  // of an extra one: the index of the rule that adds it
};

// Which cells exist, and their rows, columns and regions. It is one square grid, several that overlap, or a
// free outline.
// Immutable and cheap to copy. Making one beyond the limits throws std::runtime_error.
class Shape {
 public:
  static constexpr int kMaxSize = 16;
  static constexpr int kMaxCells = 640;  // a samurai has 369, and eight grids in its manner 576
  static constexpr int kMaxExtent = 40;
  static constexpr int kNoRegion = -1;

  // 9x9 with 3x3 boxes.
  Shape();
  static Shape with_boxes(int box_rows, int box_columns);
  // `regions` has a number for each cell, the same within a region, or kNoRegion.
  static Shape with_regions(int size, std::vector<int> regions);
  // Grids with boxes, whose first cells lie at `offsets`. They must overlap by whole boxes.
  static Shape overlapping(int box_rows, int box_columns, std::vector<Place> offsets);
  static Shape samurai();
  // Any cells, in order. Digits differ within each row, column and region that has at most `size` of them.
  static Shape with_cells(int size, std::vector<Place> places, std::vector<int> regions);
  // The same cells and regions, for another number of values.
  [[nodiscard]] Shape with_size(int size) const;

  // How many values there are, which is also the side of a grid.
  [[nodiscard]] int size() const { return data_->size; }
  [[nodiscard]] int cell_count() const { return static_cast<int>(data_->places.size()); }
  // How many rows and columns it has.
  [[nodiscard]] Place span() const { return data_->span; }
  // The side of the square that holds every cell.
  [[nodiscard]] int extent() const { return data_->extent; }
  // Where each grid's first cell lies. A free outline has none.
  [[nodiscard]] const std::vector<Place>& grids() const { return data_->grids; }
  [[nodiscard]] bool is_one_grid() const { return grids().size() == 1; }
  [[nodiscard]] const std::vector<Place>& places() const { return data_->places; }

  [[nodiscard]] Place place_of(Cell cell) const { return data_->places[cell]; }
  [[nodiscard]] std::optional<Cell> cell_at(Place place) const;
  // Its index in the square that holds every cell, whose gaps count too.
  [[nodiscard]] int square_of(Cell cell) const {
    return place_of(cell).row * extent() + place_of(cell).column;
  }
  // Such as "r1c3".
  [[nodiscard]] std::string name_of(Cell cell) const;
  [[nodiscard]] std::optional<Cell> cell_named(std::string_view name) const;
  [[nodiscard]] std::vector<Border> borders() const;

  // Each cell's region, numbered from 0 in reading order, or kNoRegion.
  [[nodiscard]] const std::vector<int>& regions() const { return data_->regions; }
  // The height of the boxes, or 0 if the regions are not boxes.
  [[nodiscard]] int box_rows() const { return data_->box_rows; }
  // False while a grid has a region that is no house, as during an edit.
  [[nodiscard]] bool has_even_regions() const { return data_->has_even_regions; }
  // For each grid its rows and then its columns; then the regions.
  [[nodiscard]] const std::vector<House>& houses() const { return data_->houses; }
  // The rows, columns and regions of a free outline that have too few cells to hold every value.
  [[nodiscard]] const std::vector<std::vector<Cell>>& short_houses() const { return data_->short_houses; }

  bool operator==(const Shape& other) const;

 private:
  struct Data {
    int size = 0;
    int extent = 0;
    Place span;
    std::vector<Place> grids;
    std::vector<Place> places;  // by cell
    std::vector<Cell> cells;    // by place, row by row; -1 where there is none
    std::vector<int> regions;
    int box_rows = 0;
    bool has_even_regions = true;
    std::vector<House> houses;
    std::vector<std::vector<Cell>> short_houses;

    Data(int value_count, std::vector<Place> offsets, std::vector<Place> free_places = {});
    [[nodiscard]] std::vector<int> boxes(int rows) const;
    void add_house(House house);
    void add_line(bool is_row, Place first, int length);
    void add_regions(std::vector<int> numbers);
  };

  explicit Shape(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

  std::shared_ptr<const Data> data_;
};

// Of a name such as "r1c3".
std::optional<Place> place_named(std::string_view name);

// Those of a rectangle of that many rows and columns, in order.
std::vector<Place> places_within(Place span);

}  // namespace lens
