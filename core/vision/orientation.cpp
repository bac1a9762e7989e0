#include "vision/orientation.hpp"

namespace lens {
namespace {

constexpr int kFlipX = 1;
constexpr int kFlipY = 2;
constexpr int kTranspose = 4;

}  // namespace

cv::Point Orientation::source_of(cv::Point point, int extent) const {
  if ((index & kFlipX) != 0) point.x = extent - point.x;
  if ((index & kFlipY) != 0) point.y = extent - point.y;
  return (index & kTranspose) != 0 ? cv::Point(point.y, point.x) : point;
}

cv::Mat Orientation::apply(const cv::Mat& square) const {
  cv::Mat turned = (index & kTranspose) != 0 ? cv::Mat(square.t()) : square.clone();
  if ((index & kFlipX) != 0) cv::flip(turned, turned, 1);
  if ((index & kFlipY) != 0) cv::flip(turned, turned, 0);
  return turned;
}

}  // namespace lens
