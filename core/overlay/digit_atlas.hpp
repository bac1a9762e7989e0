#pragma once

#include "vision/print_style.hpp"

namespace lens {

// Coverage tiles of the digits 1 to 9, one under the other, in the size and weight of `style`. `blur` is the
// Gaussian sigma along a row and down a column, in cells.
cv::Mat render_digit_atlas(const PrintStyle& style, cv::Point2f blur, int tile_px);

}  // namespace lens
