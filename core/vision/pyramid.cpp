#include "vision/pyramid.hpp"

#include <opencv2/imgproc.hpp>

namespace lens {

void PyramidLevel::sample_line(cv::Point2f start, cv::Point2f step, int count, float* samples) const {
  const auto stride = static_cast<std::ptrdiff_t>(pixels.step[0]);
  // Positions have 16 fractional bits, of which 8 weigh the neighbours.
  const auto interpolate = [&](std::int64_t x, std::int64_t y) {
    const uchar* pixel = pixels.data + (y >> 16) * stride + (x >> 16);
    const int right = static_cast<int>(x >> 8) & 255;
    const int down = static_cast<int>(y >> 8) & 255;
    const int upper = pixel[0] * 256 + (pixel[1] - pixel[0]) * right;
    const int lower = pixel[stride] * 256 + (pixel[stride + 1] - pixel[stride]) * right;
    return static_cast<float>(upper * 256 + (lower - upper) * down) * (1.0F / 65536);
  };
  const auto fixed = [](float value) {
    constexpr float kFar = 1e6F;  // also catches NaN from a degenerate mesh
    return static_cast<std::int64_t>((std::abs(value) < kFar ? value : -kFar) * 65536);
  };
  std::int64_t x = fixed(start.x);
  std::int64_t y = fixed(start.y);
  const std::int64_t dx = fixed(step.x);
  const std::int64_t dy = fixed(step.y);
  const std::int64_t max_x = (std::int64_t{pixels.cols - 1} << 16) - 1;
  const std::int64_t max_y = (std::int64_t{pixels.rows - 1} << 16) - 1;
  const std::int64_t end_x = x + dx * (count - 1);
  const std::int64_t end_y = y + dy * (count - 1);
  if (std::min({x, y, end_x, end_y}) >= 0 && std::max(x, end_x) <= max_x && std::max(y, end_y) <= max_y) {
    for (int i = 0; i < count; ++i, x += dx, y += dy) samples[i] = interpolate(x, y);
    return;
  }
  for (int i = 0; i < count; ++i, x += dx, y += dy) {
    samples[i] = interpolate(std::clamp<std::int64_t>(x, 0, max_x), std::clamp<std::int64_t>(y, 0, max_y));
  }
}

void Pyramid::reset(const cv::Mat& grey) {
  CV_Assert(grey.type() == CV_8U && grey.rows >= 2 && grey.cols >= 2);
  levels_[0].pixels = grey;
  built_ = 1;
}

const PyramidLevel& Pyramid::level(int index) {
  constexpr int kSmallestSide = 8;
  while (built_ <= index && built_ < std::ssize(levels_)) {
    const PyramidLevel& larger = levels_[built_ - 1];
    const cv::Size half(larger.pixels.cols / 2, larger.pixels.rows / 2);
    if (std::min(half.width, half.height) < kSmallestSide) break;
    // An odd last row or column is dropped, which keeps the scale exact and OpenCV on its fast path.
    cv::resize(larger.pixels(cv::Rect({}, half * 2)), levels_[built_].pixels, half, 0, 0, cv::INTER_AREA);
    levels_[built_++].scale = larger.scale / 2;
  }
  return levels_[std::min(index, built_ - 1)];
}

const PyramidLevel& Pyramid::level_keeping(float frame_px, float level_px) {
  int index = 0;
  for (; frame_px >= 2 * level_px && index < std::ssize(levels_); frame_px /= 2) ++index;
  return level(index);
}

}  // namespace lens
