#pragma once

#include <deque>
#include <optional>

#include "vision/mesh.hpp"

namespace lens {

// Tells when a fingertip or a pen that reaches in from beyond the grid has come to rest. One page, and one
// thread at a time.
class FingertipWatch {
 public:
  // The square under it, once for each rest of a second. `time` is the frame's, in seconds.
  std::optional<cv::Point> follow(const cv::Mat& bgr, const GridMesh& mesh, double time);

 private:
  struct Look {
    double time = 0;
    std::optional<cv::Point2f> tip;
  };

  // In cells.
  std::optional<cv::Point2f> tip_in(const cv::Mat3f& page);

  cv::Mat3f bare_;  // the page with nothing on it
  double looked_at_ = -1;
  std::deque<Look> looks_;  // of the last second
  std::optional<cv::Point2f> told_;
};

}  // namespace lens
