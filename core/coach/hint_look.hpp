#pragma once

#include <cmath>
#include <map>

#include "coach/step.hpp"
#include "puzzle/primitives.hpp"
#include "puzzle/puzzle.hpp"

// How a step is drawn, alike on the board, on the page and on a sheet.
namespace lens::hint_look {

inline constexpr Colour kArea{255, 238, 150};
inline constexpr Colour kAreaOutline{190, 130, 0};
inline constexpr Colour kPatternCell{170, 215, 255};
inline constexpr Colour kOtherSide{255, 200, 170};
inline constexpr Colour kPlainCandidate{70, 92, 128};
inline constexpr Colour kPattern{18, 100, 220};
inline constexpr Colour kEliminated{222, 44, 44};
inline constexpr Colour kSupposed{150, 50, 200};  // and links

inline std::map<Cell, Colour> washes(const std::vector<Cell>& area, const std::vector<Cell>& pattern,
                                     const std::vector<Share>& shares) {
  std::map<Cell, Colour> colours;
  for (const Cell cell : area) colours[cell] = kArea;
  for (const Cell cell : pattern) colours[cell] = kPatternCell;
  for (const Share& share : shares) {
    for (const Cell cell : share.cells) colours[cell] = share.is_other_side ? kOtherSide : kPatternCell;
  }
  return colours;
}

inline Colour label_colour(const Share& share) {
  return share.is_other_side ? Colour{190, 80, 10} : kPattern;
}

// Its cell and the spot in it: astride a side, where it covers no candidate or sum, and within the grid.
inline std::pair<Cell, Spot> label_place(const Layout& layout, const Share& share) {
  const Shape& shape = layout.shape;
  const Cell last = share.cells.back();
  return {last,
          {layout.labels_corners() ? 0.8F : 0.5F,
           shape.cell_at(shape.place_of(last) + Place{1, 0}) ? 1.08F : -0.1F}};
}

// Each value has its place in a cell, as in a player's notes, and clear of a killer's sum.
inline Area slot_of(const Layout& layout, int value) {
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
