#pragma once

#include <string_view>

#include "vision/detect/grid_checks.hpp"

namespace lens {

struct GridWindow {
  GridMesh mesh;
  std::string_view rejection;  // why the lattice holds no sudoku; empty if it does
};

// Picks the cells of a lattice that are the sudoku, of whatever size, and confirms them by their lines. The
// lattice may lack cells, or have run on into a frame, text or the puzzle next door.
GridWindow find_grid_window(Pyramid& pyramid, const Lattice& lattice, LineTone tone);

// The same for a lattice of 3x3 boxes, when the lines between cells are too faint to see. The digits have to
// confirm the cells instead.
GridWindow find_grid_in_boxes(Pyramid& pyramid, const Lattice& boxes, LineTone tone);

}  // namespace lens
