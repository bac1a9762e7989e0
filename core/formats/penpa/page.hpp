#pragma once

#include "formats/json.hpp"
#include "puzzle/marks.hpp"

namespace lens::penpa {

// The canvas, which has two more cells on every side than its header says, and the puzzle on it.
struct Page {
  Place extent;  // of the canvas
  Place origin;  // of the puzzle
  Shape shape;
  Json layer;    // the setter's drawing
  Json colours;  // that replace its usual ones, under the same keys

  // Points are numbered in blocks: middles, corners, two of sides, and two of four places in each cell.
  // Throws std::runtime_error for any other number.
  [[nodiscard]] Spot spot_of(int point) const;
  // Of a key such as "28" or "28,29".
  [[nodiscard]] std::vector<Spot> spots_of(std::string_view key) const;
  // Only if the spot is its middle.
  [[nodiscard]] std::optional<Cell> cell_centred_on(Spot spot) const;
  // The entries of one of the layer's objects. None if it is missing.
  [[nodiscard]] const Json& part(const char* name) const;
};

}  // namespace lens::penpa
