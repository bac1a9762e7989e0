#pragma once

#include "vision/lines/line_probe.hpp"
#include "vision/mesh.hpp"

namespace lens {

// White where `grey` is plain paper, black on anything of the lines' tone.
cv::Mat threshold_paper(const cv::Mat& grey, LineTone tone);

// The four-sided patches of paper in the thresholded rows of `level` from `first_row` on, clockwise and in
// frame pixels: cells, or boxes whose thin lines were too faint. Those with the most neighbours like
// themselves come first.
std::vector<Quad> find_seeds(const cv::Mat& paper, const PyramidLevel& level, int first_row);

}  // namespace lens
