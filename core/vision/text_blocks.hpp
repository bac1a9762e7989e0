#pragma once

#include "vision/mesh.hpp"

namespace lens {

struct TextBlockOptions {
  // How far to look, in widths of the grid. An app has its rules to one side; above and below, a book soon
  // has another puzzle's.
  float reach_above = 0.3F;
  float reach_below = 0.45F;
  float reach_sideways = 1.15F;
  // A line of text is at least so many times as wide as high. Lower also finds rows of icons.
  float min_line_aspect = 4.5F;
  // Only the nearest so many blocks, and no more lines than this in all. Each line takes about 30 ms to read.
  std::size_t max_blocks = 5;
  int max_lines = 24;
};

// What looks like text around a grid, the nearest first. Each is flat, upright, dark on light, and scaled for
// reading.
std::vector<cv::Mat> text_blocks_around(const cv::Mat& grey, const GridMesh& mesh,
                                        const TextBlockOptions& options = {});

}  // namespace lens
