#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace lens {

// How a page's digits are printed, for the overlay to match. Lengths are in cells.
struct PrintStyle {
  float digit_height = 0.56F;
  float stroke = 0.075F;
  cv::Point2f center{0.5F, 0.5F};
  float softness = 0.01F;  // Gaussian sigma of the edges in the view that was measured
};

// Bounds on what is measured. Wider ones match odder print, and let a blot spoil the overlay.
struct PrintStyleOptions {
  float min_height_cells = 0.4F;
  float max_height_cells = 0.74F;
  float min_stroke_heights = 0.09F;
  float max_stroke_heights = 0.22F;
  float max_softness_cells = 0.03F;
};

// From the crops (see cell_cutter.hpp) of printed digits. The default style if there are none.
PrintStyle measure_print(const std::vector<cv::Mat>& digit_crops, const PrintStyleOptions& options = {});

}  // namespace lens
