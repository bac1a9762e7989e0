#pragma once

#include <algorithm>
#include <array>
#include "vision/mesh.hpp"

namespace lens {

// Grey levels that are added to a brightness before dividing by it, so that noise in the dark stays small.
constexpr float kDarkOffset = 16;

// One resolution of a grey frame.
struct PyramidLevel {
  cv::Mat pixels;
  float scale = 1;  // level pixels per frame pixel

  [[nodiscard]] cv::Point2f from_frame(cv::Point2f point) const {
    return {(point.x + 0.5F) * scale - 0.5F, (point.y + 0.5F) * scale - 0.5F};
  }
  [[nodiscard]] cv::Point2f to_frame(cv::Point2f point) const {
    return {(point.x + 0.5F) / scale - 0.5F, (point.y + 0.5F) / scale - 0.5F};
  }
  [[nodiscard]] bool contains(cv::Point2f point) const {
    return point.x >= 0 && point.y >= 0 && point.x < static_cast<float>(pixels.cols - 1) &&
           point.y < static_cast<float>(pixels.rows - 1);
  }

  static constexpr int kMaxPatchSamples = 1024;

  // Writes bilinear samples, row by row, from the middles of `size` equal parts of `quad` (frame pixels).
  // The picture's edges are repeated outward.
  void sample_patch(const Quad& quad, cv::Size size, float* samples) const;
};

// A grey frame and its halvings, each made when first asked for. The buffers are reused from frame to frame.
class Pyramid {
 public:
  Pyramid() = default;
  explicit Pyramid(const cv::Mat& grey) { reset(grey); }

  // `grey` is shared, not copied, and is at least 2 pixels wide and high.
  void reset(const cv::Mat& grey);

  // Level 0 is the frame. An index beyond the smallest level gives that one.
  const PyramidLevel& level(int index);

  // The smallest level on which `frame_px` still spans at least `level_px`.
  const PyramidLevel& level_keeping(float frame_px, float level_px);

  [[nodiscard]] cv::Size frame_size() const { return levels_[0].pixels.size(); }

 private:
  std::array<PyramidLevel, 10> levels_;
  int built_ = 0;
};

}  // namespace lens
