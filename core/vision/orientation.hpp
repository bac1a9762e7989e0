#pragma once

#include <opencv2/core.hpp>

namespace lens {

// One of the eight ways to turn and mirror a square. It maps the turned square onto the original.
struct Orientation {
  static constexpr int kCount = 8;
  int index = 0;  // 0 leaves the square as it is

  // Where `point` of the turned square lies in the original, both spanning 0..extent.
  [[nodiscard]] cv::Point source_of(cv::Point point, int extent) const;

  // The turned copy of a square picture.
  [[nodiscard]] cv::Mat apply(const cv::Mat& square) const;
};

}  // namespace lens
