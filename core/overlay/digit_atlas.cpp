#include "overlay/digit_atlas.hpp"

#include <mutex>

#include "typeface/typeface.hpp"
#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr int kEmPx = 200;
constexpr int kFieldPx = 224;
constexpr float kDigitHeightPx = 0.745F * kEmPx;  // of the built-in font, overshoot included
constexpr float kStrokePx = 0.08F * kEmPx;

// Two digits are narrowed, as a 16x16 grid prints them.
cv::Mat coverage_of(const std::string& label) {
  static Typeface typeface(FontWeight::kRegular);
  cv::Mat ink = typeface.line(label, kEmPx);
  ink = ink(cv::boundingRect(ink));
  if (label.size() > 1) cv::resize(ink, ink, {}, 0.86, 1, cv::INTER_AREA);
  cv::Mat coverage = cv::Mat::zeros(kFieldPx, kFieldPx, CV_8U);
  stamp(coverage, ink, cv::Point((coverage.size() - ink.size()) / 2), 255);
  return coverage;
}

// The signed distance to a label's outline, positive inside. One field gives the label in any weight.
cv::Mat distance_field(const std::string& label) {
  static std::mutex mutex;  // guards the fields and the typeface
  static std::map<std::string, cv::Mat> fields;
  const std::scoped_lock lock(mutex);
  cv::Mat& field = fields[label];
  if (!field.empty()) return field;
  const cv::Mat coverage = coverage_of(label);
  cv::Mat inside;
  cv::Mat outside;
  cv::distanceTransform(coverage >= 128, inside, cv::DIST_L2, cv::DIST_MASK_5);
  cv::distanceTransform(coverage < 128, outside, cv::DIST_L2, cv::DIST_MASK_5);
  cv::GaussianBlur(inside - outside, field, {5, 5}, 0);
  return field;
}

}  // namespace

cv::Mat render_digit_atlas(const std::vector<std::string>& labels, const PrintStyle& style, cv::Point2f blur,
                           int tile_px) {
  const auto tile = static_cast<float>(tile_px);
  // Thickening the strokes makes the digit taller too, so its skeleton is scaled instead of its outline.
  const float scale = (style.digit_height - style.stroke) * tile / (kDigitHeightPx - kStrokePx);
  const float growth_px = (style.stroke * tile - kStrokePx * scale) / 2;
  const cv::Point2f origin =
      style.center * tile - cv::Point2f(0.5F, 0.5F) - cv::Point2f(kFieldPx - 1, kFieldPx - 1) * scale / 2;
  const cv::Matx23f tile_from_field(scale, 0, origin.x, 0, scale, origin.y);

  cv::Mat atlas(static_cast<int>(labels.size()) * tile_px, tile_px, CV_8U);
  cv::Mat distance;
  for (int index = 0; index < std::ssize(labels); ++index) {
    cv::warpAffine(distance_field(labels[index]), distance, tile_from_field, {tile_px, tile_px},
                   cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    distance.convertTo(atlas.rowRange(index * tile_px, (index + 1) * tile_px), CV_8U, 255 * scale,
                       255 * (growth_px + 0.5F));
  }
  const cv::Point2f sigma = blur * tile;
  if (std::max(sigma.x, sigma.y) > 0.3F) {
    cv::GaussianBlur(atlas, atlas, {}, std::max(sigma.x, 0.2F), std::max(sigma.y, 0.2F));
  }
  return atlas;
}

}  // namespace lens
