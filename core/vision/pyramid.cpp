#include "vision/pyramid.hpp"

#include <bit>
#include <cstring>
#include <opencv2/imgproc.hpp>

#include "vision/simd.hpp"

namespace lens {

// Most of the time of tracking is spent here. It is split into three loops, so that the first and the last
// vectorise, and only the middle one has to fetch pixels one at a time.
LENS_ALSO_FOR_AVX2 void PyramidLevel::sample_patch(const Quad& quad, cv::Size size, float* samples) const {
  constexpr int kLanes = 8;
  const int count = size.area();
  CV_DbgAssert(count <= kMaxPatchSamples);
  std::array<int, kMaxPatchSamples + kLanes> offsets;
  std::array<float, kMaxPatchSamples + kLanes> rights;
  std::array<float, kMaxPatchSamples + kLanes> downs;
  const auto stride = static_cast<int>(pixels.step[0]);
  const float max_x = std::nextafter(static_cast<float>(pixels.cols - 1), 0.0F);
  const float max_y = std::nextafter(static_cast<float>(pixels.rows - 1), 0.0F);
  const cv::Point2f pitch(1 / static_cast<float>(size.width), 1 / static_cast<float>(size.height));
  for (int row = 0; row < size.height; ++row) {
    const float share = (static_cast<float>(row) + 0.5F) * pitch.y;
    const cv::Point2f left = from_frame(quad[0] + (quad[3] - quad[0]) * share);
    const cv::Point2f step = (from_frame(quad[1] + (quad[2] - quad[1]) * share) - left) * pitch.x;
    for (int first = 0; first < size.width; first += kLanes) {
      const std::ptrdiff_t at = row * size.width + first;
#pragma omp simd
      for (int lane = 0; lane < kLanes; ++lane) {
        const float along = static_cast<float>(first + lane) + 0.5F;
        // In this order, a NaN from a degenerate mesh becomes 0.
        const float x = std::min(max_x, std::max(0.0F, left.x + step.x * along));
        const float y = std::min(max_y, std::max(0.0F, left.y + step.y * along));
        offsets[at + lane] = static_cast<int>(y) * stride + static_cast<int>(x);
        rights[at + lane] = x - static_cast<float>(static_cast<int>(x));
        downs[at + lane] = y - static_cast<float>(static_cast<int>(y));
      }
    }
  }

  std::array<uchar, 4 * kMaxPatchSamples> neighbours;
  const uchar* const upper_row = pixels.data;
  const uchar* const lower_row = pixels.data + stride;
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    const int offset = offsets[i];
    std::memcpy(&neighbours[4 * i], upper_row + offset, 2);
    std::memcpy(&neighbours[4 * i + 2], lower_row + offset, 2);
  }

  static_assert(std::endian::native == std::endian::little);
#pragma omp simd
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    std::int32_t four = 0;
    std::memcpy(&four, &neighbours[4 * i], 4);
    const auto pixel = [four](int index) { return static_cast<float>((four >> (8 * index)) & 255); };
    const float upper = pixel(0) + (pixel(1) - pixel(0)) * rights[i];
    const float lower = pixel(2) + (pixel(3) - pixel(2)) * rights[i];
    samples[i] = upper + (lower - upper) * downs[i];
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
  while (index < std::ssize(levels_) && frame_px >= level_px * static_cast<float>(2 << index)) ++index;
  return level(index);
}

}  // namespace lens
