#pragma once

#include "vision/lines/line_probe.hpp"
#include "vision/mesh.hpp"

namespace lens {

struct SeedOptions {
  // The side of the square whose mean a pixel is compared with, in level pixels. It has to be wider than a
  // line; a larger one follows shadows less well.
  int window_px = 11;
  // How far beyond that mean a pixel is ink, in grey levels. Lower keeps fainter lines, and lets noise break
  // up the paper.
  int ink_margin_levels = 2;
  // The smallest patch of paper, in square level pixels. Lower finds smaller cells, and the holes of letters.
  double min_area_px = 48.6;
  // A patch's area over that of the quad through its corners. A wider range admits cells that a digit cuts
  // into, and rounder blobs, each of which costs a try.
  double min_fill = 0.72;
  double max_fill = 1.3;
  // The ratios of a quad's opposite and adjacent sides, and the least sine of its corners. Looser ones admit
  // steeper views, and more shapes that are no cells.
  double max_opposite_ratio = 1.4;
  double max_adjacent_ratio = 2.6;
  double min_corner_sine = 0.6;
};

// White where `grey` is plain paper, black on anything of the lines' tone.
cv::Mat threshold_paper(const cv::Mat& grey, LineTone tone, const SeedOptions& options);

// The four-sided patches of paper in the thresholded rows of `level` from `first_row` on, clockwise and in
// frame pixels: cells, or boxes whose thin lines were too faint. Those with the most neighbours like
// themselves come first.
std::vector<Quad> find_seeds(const cv::Mat& paper, const PyramidLevel& level, int first_row,
                             const SeedOptions& options);

}  // namespace lens
