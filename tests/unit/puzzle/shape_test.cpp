#include "puzzle/shape.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace lens::test {

TEST_CASE("regions are told for boxes however they are numbered") {
  CHECK(Shape::with_regions(4, {7, 7, 3, 3, 7, 7, 3, 3, 0, 0, 9, 9, 0, 0, 9, 9}) == Shape::with_boxes(2, 2));
  CHECK(Shape::with_boxes(3, 2).box_rows() == 3);
  const Shape jigsaw = Shape::with_regions(4, {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3});
  CHECK(jigsaw.box_rows() == 0);
  CHECK(jigsaw.houses().at(9).name == "the region of r1c4");
  CHECK(Shape().houses().at(22).name == "box 5");
}

TEST_CASE("a region of the wrong size is not a house") {
  const Shape uneven = Shape::with_regions(4, {0, 0, 0, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3});
  CHECK_FALSE(uneven.has_even_regions());
  CHECK(uneven.houses().size() == 8 + 2);
  CHECK(Shape::with_regions(7, std::vector(49, Shape::kNoRegion)).houses().size() == 14);
}

TEST_CASE("a samurai has five grids that share four boxes") {
  const Shape shape = Shape::samurai();
  CHECK(shape.cell_count() == 369);
  CHECK(shape.extent() == 21);
  CHECK(std::ranges::count(shape.houses(), House::Type::kRegion, &House::type) == 41);
  CHECK(std::ranges::count(shape.houses(), House::Type::kRow, &House::type) == 45);
  CHECK_FALSE(shape.cell_named("r1c10"));
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) CHECK(shape.cell_named(shape.name_of(cell)) == cell);
}

TEST_CASE("a free outline has houses only where a line has room for every digit") {
  const Shape shape = Shape::with_cells(4, places_within({2, 4}), {0, 0, 1, 1, 0, 0, 1, 1});
  CHECK(shape.span() == Place{2, 4});
  CHECK(shape.houses().size() == 2 + 2);
  CHECK(shape.short_houses() == std::vector<std::vector<Cell>>{{0, 4}, {1, 5}, {2, 6}, {3, 7}});
  CHECK(Shape::with_boxes(2, 2).with_size(6).houses().empty());
  CHECK(Shape::with_boxes(2, 2).with_size(6).with_size(4) == Shape::with_boxes(2, 2));
}

TEST_CASE("only the names of cells are taken for them") {
  CHECK(Shape().cell_named("R2C3") == 11);
  for (const char* name : {"", "r", "r1", "r0c1", "r1c10", "r1c1x", "r-1c1", "r257c1", "c1r1"})
    CHECK_FALSE(Shape().cell_named(name));
}

TEST_CASE("a shape beyond the limits is refused") {
  CHECK_THROWS_WITH(Shape::with_boxes(5, 5), "a grid has 1 to 16 rows, not 25");
  CHECK_THROWS_WITH(Shape::overlapping(4, 4, {{0, 0}, {12, 12}, {24, 24}}),
                    "a puzzle has 1 to 640 cells, not 736");
  CHECK_THROWS_WITH(Shape::with_cells(9, {{0, 40}}, {0}), "a puzzle has at most 40 rows and columns");
}

}  // namespace lens::test
