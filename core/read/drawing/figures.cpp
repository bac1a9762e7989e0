// What is drawn within cells.

#include <utility>

#include "puzzle/partition.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "read/drawing/readers.hpp"
#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr float kFigureRim = 0.04F;  // in cells

Mark figure_of(MarkFlag flag, Spot centre, float seen_width, Colour colour) {
  const float width =
      flag == kDiscFlag && seen_width < kSmallestBulb ? 0.35F : std::clamp(seen_width, 0.55F, 0.9F);
  if (flag == kDiscFlag) return mark::Disc{centre, width, colour};
  if (flag == kRingFlag) return mark::Disc{centre, width, kTransparent, colour, kFigureRim};
  if (flag == kSquareFlag) return mark::Box{centre, width, width, colour};
  return mark::Box{centre, width, width, kTransparent, colour, kFigureRim, flag == kDiamondFlag ? 45.0F : 0};
}

// Returns the cells that they hold.
std::vector<cv::Point> read_pills(const MarkMap& map, const DrawingOptions& options,
                                  std::vector<MarkChoice>& choices) {
  constexpr float kWidth = 0.8F;
  std::vector<cv::Point> held;
  for (const cv::Point first : map.inner_cells()) {
    for (int way = 0; way < kBorderWays; ++way) {
      // A pill that bends is two that share a cell.
      if (map.is_inside(first - kWays[way]) && map.flag(first - kWays[way], kPillFlags + way) > 0) continue;
      std::vector<cv::Point> cells = {first};
      while (map.flag(cells.back(), kPillFlags + way) > 0 && map.is_inside(cells.back() + kWays[way]))
        cells.push_back(cells.back() + kWays[way]);
      if (cells.size() == 1) continue;
      held.insert(held.end(), cells.begin(), cells.end());
      const mark::Box pill{spot_in(first, cv::Point2f(cells.back() - first) / 2),
                           kWidth + static_cast<float>(cells.size() - 1),
                           kWidth,
                           kTransparent,
                           kClueGrey,
                           kFigureRim,
                           90.0F * static_cast<float>(way),
                           true};
      add_choice({{{pill}}}, map.index_of(first), options.max_cost, choices);
    }
  }
  return held;
}

// Those of `cells` that hang together by their sides, or with `connectivity` 8 by their corners too.
std::vector<std::vector<Cell>> pieces_of(const std::vector<Cell>& cells, int size, int connectivity) {
  cv::Mat_<uchar> is_shaded(size, size, uchar{0});
  for (const Cell cell : cells) is_shaded(cell) = 1;
  cv::Mat_<int> pieces;
  cv::connectedComponents(is_shaded, pieces, connectivity);
  pieces -= 1;
  return cells_by_part(in_reading_order({pieces.begin(), pieces.end()}));
}

// The areas of one colour: as the diagonals if they are those, as houses where they make some up, or else
// each by itself.
std::vector<std::vector<Cell>> areas_among(std::vector<Cell> cells, int size) {
  std::vector<std::vector<Cell>> diagonals(2);
  for (int row = 0; row < size; ++row) {
    diagonals[0].push_back(row * size + row);
    diagonals[1].push_back(row * size + size - 1 - row);
  }
  std::vector<Cell> cross;
  std::ranges::set_union(diagonals[0], diagonals[1], std::back_inserter(cross));
  if (cells == cross) return diagonals;
  const std::vector<std::vector<Cell>> apart = pieces_of(cells, size, 4);
  std::vector<std::vector<Cell>> houses;
  for (const int connectivity : {4, 8}) {
    for (const std::vector<Cell>& piece : pieces_of(cells, size, connectivity)) {
      if (std::ssize(piece) != size) continue;
      houses.push_back(piece);
      std::erase_if(cells, [&](Cell cell) { return std::ranges::binary_search(piece, cell); });
    }
  }
  if (std::ssize(cells) == size) houses.push_back(std::exchange(cells, {}));
  return cells.empty() ? houses : apart;
}

// Where each colour of the page has the cells of a house, and they are not just its regions.
std::optional<Marks> houses_by_colour(const MarkMap& map, const Shape& shape, Palette palette) {
  std::vector<mark::Shading> colours;
  std::vector<int> parts;
  for (const cv::Point cell : map.inner_cells()) {
    const Colour colour = palette.snap(map.at(cell).ground);
    parts.push_back(
        static_cast<int>(std::ranges::find(colours, colour, &mark::Shading::colour) - colours.begin()));
    if (parts.back() == std::ssize(colours)) colours.push_back({{}, colour});
    colours[parts.back()].cells.push_back(map.index_of(cell));
  }
  const auto is_house = [&](const mark::Shading& each) { return std::ssize(each.cells) == map.size(); };
  if (!std::ranges::all_of(colours, is_house) || parts == shape.regions() || shape.box_rows() == 0)
    return std::nullopt;
  return Marks(colours.begin(), colours.end());
}

}  // namespace

void read_figures(const MarkMap& map, const Bulbs& bulbs, const DrawingOptions& options,
                  std::vector<MarkChoice>& choices) {
  const std::vector<cv::Point> in_pills = read_pills(map, options, choices);
  Palette palette(options);
  for (const cv::Point cell : map.inner_cells()) {
    if (std::ranges::count(in_pills, cell) > 0) continue;
    const MarkLook look = map.at(cell).look(kShapeLook);
    const auto bulb = bulbs.find(map.index_of(cell));
    std::vector<MarkChoice::Option> figures = {{}};
    // A ring may lie on a square.
    const float square = map.flag(cell, kSquareFlag);
    const float ring = map.flag(cell, kRingFlag);
    if (std::min(square, ring) > 0)
      figures.push_back({{figure_of(kSquareFlag, spot_in(cell), 0.7F, kClueGrey),
                          figure_of(kRingFlag, spot_in(cell), look.width, kClueGrey)},
                         -square - ring});
    for (const MarkFlag flag : {kDiscFlag, kRingFlag, kSquareFlag, kFrameFlag, kDiamondFlag}) {
      if (map.flag(cell, flag) < -options.max_cost) continue;
      // Only a figure that is seen has a colour to speak of.
      Colour colour = map.flag(cell, flag) > 0 ? palette.snap(look.colour) : kClueGrey;
      if (bulb != bulbs.end() && flag == kDiscFlag) colour = bulb->second;
      figures.push_back({{figure_of(flag, spot_in(cell), look.width, colour)}, -map.flag(cell, flag)});
    }
    add_choice(std::move(figures), map.index_of(cell), options.max_cost, choices);
    if (map.flag(cell, kDoodleFlag) > 0)
      add_choice({{{mark::Label{spot_in(cell), "?", 0.5F, kClueGrey}}}, {{}, map.flag(cell, kDoodleFlag)}},
                 map.index_of(cell), options.max_cost, choices);
  }
}

void read_shading(const MarkMap& map, const Shape& shape, const DrawingOptions& options,
                  std::vector<MarkChoice>& choices) {
  // So many colours may have to lie closer together than those of other clues.
  for (const float levels : {options.same_colour_levels, options.same_colour_levels / 3}) {
    if (std::optional<Marks> houses = houses_by_colour(map, shape, Palette({.same_colour_levels = levels})))
      return add_choice({{std::move(*houses)}}, 0, options.max_cost, choices);
  }
  Palette palette(options);
  std::vector<mark::Shading> colours;
  Marks marks;
  for (const cv::Point cell : map.inner_cells()) {
    const float inward = map.flag(cell, kMinimumFlag);
    const float outward = map.flag(cell, kMaximumFlag);
    if (std::max({map.flag(cell, kShadedFlag), inward, outward}) <= 0) continue;
    const Colour colour = palette.snap(map.at(cell).ground);
    if (std::ranges::count(colours, colour, &mark::Shading::colour) == 0) colours.push_back({{}, colour});
    std::ranges::find(colours, colour, &mark::Shading::colour)->cells.push_back(map.index_of(cell));
    if (std::max(inward, outward) <= 0) continue;
    const Place towards{inward > outward ? 1 : -1, 0};
    marks.emplace_back(chevron(spot_in(cell, {0, inward > outward ? -0.36F : -0.45F}), towards, 0.09F));
  }
  for (const auto& [cells, colour] : colours) {
    for (std::vector<Cell>& area : areas_among(cells, map.size()))
      marks.emplace_back(mark::Shading{std::move(area), colour});
  }
  add_choice({{std::move(marks)}}, 0, options.max_cost, choices);
}

}  // namespace lens
