#pragma once

#include "vision/lines/mesh_fit.hpp"

namespace lens {

enum class BoxLines {
  kRegular,    // heavier lines part the grid into equal boxes
  kUnclear,    // all lines look alike
  kIrregular,  // heavier lines outline other regions, as in a jigsaw sudoku
};

// The shapes, in cells, that the boxes of a sudoku can have. None for a size that no sudoku has.
std::vector<cv::Size> box_shapes(int grid_size);

// Compares the weight of the lines where boxes would meet with that of the others.
BoxLines read_box_lines(const FittedMesh& grid);

}  // namespace lens
