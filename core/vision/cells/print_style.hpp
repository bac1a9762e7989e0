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

// From the crops (see cell_cutter.hpp) of printed digits. The default style if there are none.
PrintStyle measure_print(const std::vector<cv::Mat>& digit_crops);

}  // namespace lens
