#include "formats/drawn_shape.hpp"

#include <algorithm>

#include "formats/layout_text.hpp"
#include "puzzle/partition.hpp"

namespace lens {
namespace {

// Every square of whole boxes is taken for a grid, unless grids side by side cover the shape.
std::vector<Place> grids_within(const Shape& outline, Place box) {
  const int size = box.row * box.column;
  const std::vector<Place> square = places_within({size, size});
  std::vector<Place> grids;
  std::vector<Place> side_by_side;
  for (const Place first : outline.places()) {
    if (first.row % box.row != 0 || first.column % box.column != 0 ||
        !std::ranges::all_of(square, [&](Place place) { return outline.cell_at(first + place).has_value(); }))
      continue;
    grids.push_back(first);
    if (first.row % size == 0 && first.column % size == 0) side_by_side.push_back(first);
  }
  return std::ssize(side_by_side) * size * size == outline.cell_count() ? side_by_side : grids;
}

// Where no regions are drawn, they may be the usual boxes.
std::optional<Shape> overlapping_grids(const Shape& outline, int region_size) {
  const int size = region_size == 0 ? Shape().size() : region_size;
  if (!is_usual_size(size)) return std::nullopt;
  const int rows = usual_shape(size).box_rows();
  const std::vector<Place> grids = grids_within(outline, {rows, size / rows});
  if (grids.size() < 2 || grids.size() > Shape::kMaxExtent) return std::nullopt;
  const Shape shape = Shape::overlapping(rows, size / rows, grids);
  const bool fits =
      shape.places() == outline.places() && (region_size == 0 || shape.regions() == outline.regions());
  return fits ? std::optional(shape) : std::nullopt;
}

}  // namespace

Shape shape_with_whole_regions(int size, std::vector<int> regions) {
  bool are_rows = true;
  for (int cell = 0; cell < size * size; ++cell) are_rows &= regions[cell] == regions[cell - cell % size];
  const std::vector<int> all = regions;
  for (int& region : regions) {
    if (are_rows || std::ranges::count(all, region) != size) region = Shape::kNoRegion;
  }
  return Shape::with_regions(size, std::move(regions));
}

int size_of_like_regions(const std::vector<int>& regions) {
  const std::vector<std::vector<Cell>> parts = cells_by_part(in_reading_order(regions));
  const auto is_like_first = [&](const std::vector<Cell>& part) { return part.size() == parts[0].size(); };
  return parts.size() > 1 && std::ranges::all_of(parts, is_like_first) ? static_cast<int>(parts[0].size())
                                                                       : 0;
}

Shape drawn_shape(const std::vector<Place>& places, const std::vector<int>& regions) {
  const Shape outline = Shape::with_cells(1, places, regions);
  const int side = outline.extent();
  const int region_size = size_of_like_regions(regions);
  const bool has_larger_regions = region_size > side && region_size <= Shape::kMaxSize &&
                                  std::ranges::count(regions, Shape::kNoRegion) == 0;
  const bool is_square = side <= Shape::kMaxSize && outline.cell_count() == side * side;
  if (region_size != side && (region_size > 0 || !is_square)) {
    if (const std::optional<Shape> grids = overlapping_grids(outline, region_size)) return *grids;
  }
  if (is_square && !has_larger_regions) return shape_with_whole_regions(side, regions);
  const bool keeps_regions = region_size > 1 && region_size <= Shape::kMaxSize &&
                             std::ranges::max(outline.regions()) < kMostRegionsOfOutline;
  if (keeps_regions) return outline.with_size(std::max(region_size, side <= Shape().size() ? side : 0));
  return Shape::with_cells(side <= Shape::kMaxSize ? side : Shape().size(), places,
                           std::vector(places.size(), Shape::kNoRegion));
}

}  // namespace lens
