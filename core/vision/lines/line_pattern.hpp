#pragma once

#include "vision/lines/mesh_fit.hpp"

namespace lens {

enum class BoxLines {
  kRegular,    // heavier lines part the grid into equal boxes
  kUnclear,    // all lines look alike
  kIrregular,  // heavier lines outline other regions, as in a jigsaw sudoku
};

struct BoxLineOptions {
  // Boxes are regular if their lighter sides weigh this many times as much as the heavier of the other sides.
  // Lower sees boxes in fainter print, and in tables whose lines merely vary.
  float regular_weight_ratio = 1.2F;
  // Regions are looked for only if the heavy sides weigh this many times as much as the light ones. Lower
  // finds fainter jigsaws, and takes unevenly printed grids for them.
  float irregular_weight_ratio = 1.7F;
  // On a scale from the light sides (0) to the heavy ones (1), where a side is plainly one or the other. The
  // nearer the two are, the more readily a grid is called irregular.
  float plainly_light = 0.25F;
  float plainly_heavy = 0.7F;
};

// The shapes, in cells, that the boxes of a sudoku can have. None for a size that no sudoku has.
std::vector<cv::Size> box_shapes(int grid_size);

// Compares the weight of the lines where boxes would meet with that of the others.
BoxLines read_box_lines(const FittedMesh& grid, const BoxLineOptions& options = {});

}  // namespace lens
