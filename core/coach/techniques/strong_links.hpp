#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// A value's places in a house, in two parts of which one must hold it. A part is one cell, or a group of
// cells that share a second house.
struct StrongLink {
  const HouseCells* house;
  std::array<Cells, 2> ends;

  [[nodiscard]] bool is_grouped() const { return ends[0].several() || ends[1].several(); }
};

std::vector<StrongLink> strong_links(const Position& position, int value, bool with_groups);

}  // namespace lens::coach
