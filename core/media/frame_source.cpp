#include "media/frame_source.hpp"

#include <opencv2/imgproc.hpp>

namespace lens {

Frame frame_from_bgr(cv::Mat bgr) {
  Frame frame{.colour = std::move(bgr)};
  cv::cvtColor(frame.colour, frame.grey, cv::COLOR_BGR2GRAY);
  return frame;
}

}  // namespace lens
