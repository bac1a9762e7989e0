#include "coach/hint_look.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lens::hint_look {

std::map<Cell, Colour> washes(const std::vector<Cell>& area, const std::vector<Cell>& pattern,
                              const std::vector<Share>& shares) {
  std::map<Cell, Colour> colours;
  for (const Cell cell : area) colours[cell] = kArea;
  for (const Cell cell : pattern) colours[cell] = kPatternCell;
  for (const Share& share : shares) {
    for (const Cell cell : share.cells) colours[cell] = share.is_other_side ? kOtherSide : kPatternCell;
  }
  return colours;
}

Colour label_colour(const Share& share) {
  return share.is_other_side ? Colour{190, 80, 10} : kPattern;
}

std::vector<Tag> tags_of(const Layout& layout, const std::vector<Share>& shares) {
  std::vector<Tag> tags;
  for (const Share& share : shares) {
    if (share.label.empty()) continue;
    const auto free = std::find_if(share.cells.rbegin(), share.cells.rend() - 1, [&](Cell cell) {
      return std::ranges::count(tags, cell, &Tag::cell) == 0;
    });
    const bool has_room_below = layout.shape.cell_at(layout.shape.place_of(*free) + Place{1, 0}).has_value();
    tags.push_back({&share, *free, {layout.labels_corners() ? 0.8F : 0.5F, has_room_below ? 1.08F : -0.1F}});
  }
  return tags;
}

std::vector<std::pair<Cell, int>> outline_of(const Shape& shape, const std::vector<Cell>& cells) {
  constexpr std::array<Place, 4> kAcrossSide = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  std::vector<std::pair<Cell, int>> sides;
  for (const Cell cell : cells) {
    for (int side = 0; side < 4; ++side) {
      if (std::ranges::count(cells, shape.cell_at(shape.place_of(cell) + kAcrossSide[side]).value_or(-1)) ==
          0)
        sides.emplace_back(cell, side);
    }
  }
  return sides;
}

Area slot_of(const Layout& layout, int value) {
  const int columns = static_cast<int>(std::ceil(std::sqrt(layout.size())));
  const int rows = (layout.size() + columns - 1) / columns;
  const Spot first = layout.labels_corners() ? Spot{0.15F, 0.27F} : Spot{0.04F, 0.04F};
  const float side = (layout.labels_corners() ? 0.7F : 0.92F) / static_cast<float>(columns);
  const int row = (value - 1) / columns;
  const Spot corner{first.x + side * static_cast<float>((value - 1) % columns),
                    first.y + side * static_cast<float>(2 * row + columns - rows) / 2};
  return {corner, {corner.x + side, corner.y + side}};
}

}  // namespace lens::hint_look
