#pragma once

#include "vision/mesh_fit.hpp"

namespace lens {

enum class BoxLines {
  kRegular,    // heavier lines part the grid into equal boxes
  kUnclear,    // all lines look alike
  kIrregular,  // heavier lines outline other regions, as in a jigsaw sudoku
};

// Compares the weight of the lines where boxes of `box_size` cells would meet with that of the others.
BoxLines read_box_lines(const FittedMesh& grid, int box_size);

}  // namespace lens
