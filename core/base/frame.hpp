#pragma once

#include <functional>
#include <opencv2/core.hpp>

namespace lens {

// One picture from a source. Its pixels are never written after it is made, so threads may share it.
struct Frame {
  cv::Mat grey;
  cv::Mat colour;      // BGR; empty if nothing is to be drawn
  long index = 0;      // differs from one frame of a source to the next
  double time = 0;     // seconds on the source's own clock
  bool still = false;  // a photo: no later frame will come, so it is searched thoroughly
  bool is_demo = false;
  std::function<cv::Mat()> make_colour;  // may stand in for `colour`, which few frames need. Any thread.
};

// In colour if the frame has any.
cv::Mat best_picture(const Frame& frame);

}  // namespace lens
