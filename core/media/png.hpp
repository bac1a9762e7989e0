#pragma once

#include <opencv2/core.hpp>
#include <string_view>

namespace lens {

// 8-bit BGR or BGRA, not yet turned upright. Empty if it cannot be decoded.
cv::Mat decode_png(std::string_view bytes);

}  // namespace lens
