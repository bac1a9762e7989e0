#pragma once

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

std::map<Cell, Colour> washes(const std::vector<Cell>& area, const std::vector<Cell>& pattern,
                              const std::vector<Share>& shares);

Colour label_colour(const Share& share);

struct Tag {
  const Share* share = nullptr;
  Cell cell = 0;
  Spot spot;  // in that cell
};

// For the shares that have a label. Each lies astride a side of a cell of its own, within the grid and clear
// of a cage's sum.
std::vector<Tag> tags_of(const Layout& layout, const std::vector<Share>& shares);

// The sides that no two of the cells share: each a cell, and its number clockwise from the top.
std::vector<std::pair<Cell, int>> outline_of(const Shape& shape, const std::vector<Cell>& cells);

// Each value has its place in a cell, as in a player's notes, and clear of a killer's sum.
Area slot_of(const Layout& layout, int value);

}  // namespace lens::hint_look
