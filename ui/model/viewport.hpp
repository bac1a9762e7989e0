#pragma once

#include <opencv2/core.hpp>
#include <optional>

namespace lens::ui {

// Which part of the picture is shown. Places in the picture are shares of its sides, as it is shown.
class Viewport {
 public:
  // The place `fixed` stays where it is; by default the middle of the view.
  void zoom_by(float factor, std::optional<cv::Point2f> fixed = std::nullopt);
  void pan_by(cv::Point2f shift) { centre_ += shift; }
  // Where all of a picture of that shape lies when it is shown in `area`, which it may overhang.
  cv::Rect2f place(cv::Size2f picture, const cv::Rect2f& area);

  [[nodiscard]] float zoom() const { return zoom_; }
  // As it was last placed.
  [[nodiscard]] const cv::Rect2f& visible() const { return visible_; }

 private:
  float zoom_ = 1;
  cv::Point2f centre_{0.5F, 0.5F};
  cv::Rect2f visible_{0, 0, 1, 1};
};

}  // namespace lens::ui
