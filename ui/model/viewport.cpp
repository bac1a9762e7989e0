#include "ui/model/viewport.hpp"

#include <algorithm>

namespace lens::ui {

void Viewport::zoom_by(float factor, std::optional<cv::Point2f> fixed) {
  constexpr float kClosest = 8;
  const float zoom = std::clamp(zoom_ * factor, 1.0F, kClosest);
  if (fixed) centre_ = *fixed + (centre_ - *fixed) * (zoom_ / zoom);
  zoom_ = zoom;
}

cv::Rect2f Viewport::place(cv::Size2f picture, const cv::Rect2f& area) {
  const cv::Size2f size =
      picture * (zoom_ * std::min(area.width / picture.width, area.height / picture.height));
  const cv::Point2f reach(std::min(0.5F, area.width / size.width / 2),
                          std::min(0.5F, area.height / size.height / 2));
  centre_ = {std::clamp(centre_.x, reach.x, 1 - reach.x), std::clamp(centre_.y, reach.y, 1 - reach.y)};
  visible_ = {centre_ - reach, centre_ + reach};
  return {(area.tl() + area.br()) / 2 - cv::Point2f(centre_.x * size.width, centre_.y * size.height), size};
}

}  // namespace lens::ui
