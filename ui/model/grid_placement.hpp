#pragma once

#include <algorithm>

#include "vision/mesh.hpp"

namespace lens::ui {

// The four corners that the user drags onto a grid that was not found, in frame pixels.
struct GridPlacement {
  static constexpr std::array kSizes = {9, 4, 6, 8, 12, 16};

  Quad corners;
  int held = 0;  // the corner that moves
  int size = kSizes[0];

  // A square in the middle of `area`.
  static GridPlacement within(const cv::Rect2f& area) {
    const cv::Point2f middle = (area.tl() + area.br()) / 2;
    const float reach = 0.3F * std::min(area.width, area.height);
    return {{middle + cv::Point2f(-reach, -reach), middle + cv::Point2f(reach, -reach),
             middle + cv::Point2f(reach, reach), middle + cv::Point2f(-reach, reach)}};
  }

  void hold_nearest(cv::Point2f point) {
    held = static_cast<int>(
        std::ranges::min_element(corners, {}, [&](cv::Point2f corner) { return cv::norm(corner - point); }) -
        corners.begin());
  }
  void hold_next() { held = (held + 1) % 4; }
  void take_next_size() {
    size = kSizes[(std::ranges::find(kSizes, size) - kSizes.begin() + 1) % kSizes.size()];
  }
};

}  // namespace lens::ui
