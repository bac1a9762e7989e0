#pragma once

#include <string>

#include "vision/cells/print_style.hpp"

namespace lens {

// Coverage tiles of short labels such as "7", "B" or "12", one under the other, in the size and weight of
// `style`. `blur` is the Gaussian sigma along a row and down a column, in cells.
cv::Mat render_digit_atlas(const std::vector<std::string>& labels, const PrintStyle& style, cv::Point2f blur,
                           int tile_px);

}  // namespace lens
