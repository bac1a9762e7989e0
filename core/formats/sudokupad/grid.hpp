#pragma once

#include "formats/json.hpp"
#include "puzzle/shape.hpp"

namespace lens::sudokupad {

// The puzzle among the format's `cells`, which may have a margin for clues.
struct Grid {
  Shape shape;
  Place origin;  // where its first cell lies
  Place extent;  // the link's rows and columns, with any margin

  // Of a list of [row, column], in order. Nothing if one is outside the grid.
  [[nodiscard]] std::optional<std::vector<Cell>> cells_of(const Json& places) const;
  // Without those outside.
  [[nodiscard]] std::vector<Cell> cells_inside(const Json& places) const;
};

// Throws std::runtime_error with the cause.
Grid read_grid(const Json& json);

}  // namespace lens::sudokupad
