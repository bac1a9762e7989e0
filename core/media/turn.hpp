#pragma once

#include <opencv2/core.hpp>

namespace lens {

// What makes stored pixels upright, in this order.
struct Turn {
  bool transpose = false;
  bool flip_x = false;
  bool flip_y = false;

  // From the Orientation tag of EXIF and TIFF, 1 to 8. Any other value turns nothing.
  static Turn from_tag(int tag) {
    return {tag >= 5 && tag <= 8, tag == 2 || tag == 3 || tag == 6 || tag == 7,
            tag == 3 || tag == 4 || tag == 7 || tag == 8};
  }

  [[nodiscard]] cv::Mat apply(const cv::Mat& stored) const {
    if (!transpose && !flip_x && !flip_y) return stored;
    cv::Mat upright;
    if (transpose) cv::transpose(stored, upright);
    if (flip_x || flip_y) cv::flip(transpose ? upright : stored, upright, !flip_x ? 0 : flip_y ? -1 : 1);
    return upright;
  }
};

}  // namespace lens
