#pragma once

#include <optional>

#include "vision/mesh.hpp"

namespace lens {

struct TextBlockOptions {
  // How far to look, in widths of the grid. Rules for a whole page may stand well above its first puzzle.
  float reach_above = 1;
  float reach_below = 0.8F;
  float reach_sideways = 1.15F;
  // A heading may run up the side of its grid. Only the largest such lines are read.
  float reach_of_sideways_lines = 0.3F;
  std::size_t max_sideways_lines = 2;
  // A line of text is at least so many times as wide as high. From the second on, nothing else looks like it.
  float min_line_aspect = 2.6F;
  float sure_line_aspect = 9;
  // Only the nearest blocks with so many lines in all. Each line takes about 30 ms to read.
  int max_lines = 36;
  // A block is another grid's if it is less than this share as far from that one.
  float neighbours_share = 0.6F;
};

// A sample of a mark, at the side of a line of a legend.
struct Swatch {
  enum class Form { kLine, kCircle, kSquare };

  Form form = Form::kLine;
  cv::Vec3b colour;  // BGR
};

struct TextBlock {
  cv::Mat pixels;  // flat, upright, dark on light and scaled for reading; empty if it is one too many to read
  bool is_surely_text = false;  // and not a row of icons or a pattern
  std::optional<Swatch> swatch;
};

// What looks like text around a grid, the nearest first, but for what belongs to another grid. `picture` is
// BGR or grey.
std::vector<TextBlock> text_blocks_around(const cv::Mat& picture, const GridMesh& mesh,
                                          const TextBlockOptions& options = {});

}  // namespace lens
