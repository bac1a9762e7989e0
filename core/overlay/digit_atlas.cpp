#include "overlay/digit_atlas.hpp"

#include <opencv2/imgproc.hpp>

#include "reading/cell_classes.hpp"
#include "sudoku/rules.hpp"
#include "typeface/typeface.hpp"

namespace lens {
namespace {

constexpr int kEmPx = 200;
constexpr int kFieldPx = 224;
constexpr float kDigitHeightPx = 0.745F * kEmPx;  // of the built-in font, overshoot included
constexpr float kStrokePx = 0.08F * kEmPx;

// The signed distance to each digit's outline, positive inside. One field gives the digit in any weight.
const std::vector<cv::Mat>& distance_fields() {
  static const std::vector<cv::Mat> fields = [] {
    Typeface typeface(FontWeight::kRegular);
    std::vector<cv::Mat> all;
    for (int digit = 1; digit <= kDigitCount; ++digit) {
      const cv::Mat glyph = typeface.symbol(symbol_of(digit), kEmPx);
      cv::Mat coverage = cv::Mat::zeros(kFieldPx, kFieldPx, CV_8U);
      stamp(coverage, glyph, cv::Point((coverage.size() - glyph.size()) / 2), 255);
      cv::Mat inside;
      cv::Mat outside;
      cv::distanceTransform(coverage >= 128, inside, cv::DIST_L2, cv::DIST_MASK_5);
      cv::distanceTransform(coverage < 128, outside, cv::DIST_L2, cv::DIST_MASK_5);
      cv::GaussianBlur(inside - outside, all.emplace_back(), {5, 5}, 0);
    }
    return all;
  }();
  return fields;
}

}  // namespace

cv::Mat render_digit_atlas(const PrintStyle& style, cv::Point2f blur, int tile_px) {
  const auto tile = static_cast<float>(tile_px);
  // Thickening the strokes makes the digit taller too, so its skeleton is scaled instead of its outline.
  const float scale = (style.digit_height - style.stroke) * tile / (kDigitHeightPx - kStrokePx);
  const float growth_px = (style.stroke * tile - kStrokePx * scale) / 2;
  const cv::Point2f origin =
      style.center * tile - cv::Point2f(0.5F, 0.5F) - cv::Point2f(kFieldPx - 1, kFieldPx - 1) * scale / 2;
  const cv::Matx23f tile_from_field(scale, 0, origin.x, 0, scale, origin.y);

  cv::Mat atlas(kDigitCount * tile_px, tile_px, CV_8U);
  cv::Mat distance;
  for (int index = 0; index < kDigitCount; ++index) {
    cv::warpAffine(distance_fields()[index], distance, tile_from_field, {tile_px, tile_px}, cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);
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
