#include "base/frame.hpp"

namespace lens {

cv::Mat best_picture(const Frame& frame) {
  if (!frame.colour.empty()) return frame.colour;
  return frame.make_colour ? frame.make_colour() : frame.grey;
}

}  // namespace lens
