#pragma once

#include <opencv2/core.hpp>
#include <span>

namespace lens {

// Not yet turned upright. Empty if it cannot be decoded.
cv::Mat decode_jpeg(std::string_view bytes);

// A webcam's JPEG as BGR. Empty if any of the picture is missing, but not for faults that harm no pixel.
cv::Mat decode_whole_jpeg(std::span<const uchar> frame);

}  // namespace lens
