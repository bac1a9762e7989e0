#include "vision/track/fingertip.hpp"

#include <utility>

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"
#include "vision/track/paper_model.hpp"

namespace lens {
namespace {

constexpr int kTipCellPx = 10;

// The grid from straight above, coarse enough that its print hardly shows.
cv::Mat3f coarse_page(const cv::Mat& bgr, const GridMesh& mesh) {
  constexpr int kSamples = 2;  // along a pixel's side
  cv::Mat2f middles(mesh.size() + 2, mesh.size() + 2);
  for (int y = 0; y < middles.rows; ++y) {
    for (int x = 0; x < middles.cols; ++x)
      middles(y, x) = mesh.to_frame(cv::Point2f(cv::Point(x, y)) - cv::Point2f(0.5F, 0.5F));
  }
  cv::Mat map;
  constexpr int kFinePx = kSamples * kTipCellPx;
  cv::resize(middles, map, {}, kFinePx, kFinePx);
  cv::Mat page;
  cv::remap(bgr, page, map(cv::Rect(kFinePx, kFinePx, mesh.size() * kFinePx, mesh.size() * kFinePx)),
            cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  cv::resize(page, page, {}, 1.0 / kSamples, 1.0 / kSamples, cv::INTER_AREA);
  cv::blur(page, page, {2, 2});
  return cv::Mat3f(page);
}

cv::Vec3f usual_colour(const cv::Mat3f& page) {
  constexpr int kEvery = 7;
  cv::Vec3f colour;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> levels;
    for (int i = 0; i < page.rows * page.cols; i += kEvery) levels.push_back(page(i)[channel]);
    colour[channel] = std::max(1.0F, median(levels));
  }
  return colour;
}

// From 1 on it is another thing, and not the same in a shadow.
float unlikeness(const cv::Vec3f& colour, const cv::Vec3f& before) {
  constexpr float kOtherTint = 0.055F;
  constexpr float kDeepestShadow = 0.45F;
  const float darkening = 1 - (brightness(colour) + 10) / (brightness(before) + 10);
  return std::max(tint_distance(colour, before) / kOtherTint, darkening / kDeepestShadow);
}

// Of what reaches in over the rim, a little behind its farthest point. None for what is too small.
std::optional<cv::Point2f> tip_of(const cv::Mat& area) {
  constexpr std::size_t kFewestPixels = kTipCellPx;
  constexpr float kTipLengthPx = 0.45F * kTipCellPx;
  std::vector<cv::Point> pixels;
  cv::findNonZero(area, pixels);
  const auto mean_where = [&](auto is_counted) {
    std::vector<cv::Point> some;
    std::ranges::copy_if(pixels, std::back_inserter(some), is_counted);
    const cv::Scalar mean = some.empty() ? cv::Scalar::all(-1) : cv::mean(some);
    return cv::Point2f(cv::Point2d(mean[0], mean[1]));
  };
  const cv::Rect inner(1, 1, area.cols - 2, area.rows - 2);
  const cv::Point2f base = mean_where([&](cv::Point pixel) { return !inner.contains(pixel); });
  if (base.x < 0 || pixels.size() < kFewestPixels) return std::nullopt;
  const auto reach_of = [&](cv::Point pixel) { return cv::norm(cv::Point2f(pixel) - base); };
  const double farthest = reach_of(std::ranges::max(pixels, {}, reach_of));
  return mean_where([&](cv::Point pixel) { return reach_of(pixel) > farthest - kTipLengthPx; }) / kTipCellPx;
}

}  // namespace

std::optional<cv::Point2f> FingertipWatch::tip_in(const cv::Mat3f& page) {
  constexpr double kLearningRate = 0.25;
  if (bare_.size() != page.size()) bare_ = page.clone();
  const cv::Vec3f paper = usual_colour(page);
  cv::Vec3f gain;
  cv::divide(paper, usual_colour(bare_), gain);
  cv::Mat1b is_foreign(page.size());
  for (int i = 0; i < page.rows * page.cols; ++i) {
    bare_(i) = bare_(i).mul(gain);
    // Paper that comes to light where a finger lay at first is no new thing.
    is_foreign(i) = unlikeness(page(i), bare_(i)) > 1 && unlikeness(page(i), paper) > 1 ? 255 : 0;
  }
  cv::morphologyEx(is_foreign, is_foreign, cv::MORPH_CLOSE, cv::Mat::ones(5, 5, CV_8U));
  cv::Mat1i areas;
  std::optional<cv::Point2f> tip;
  cv::Mat held = cv::Mat::zeros(page.size(), CV_8U);
  int largest = 0;
  for (int index = cv::connectedComponents(is_foreign, areas) - 1; index > 0; --index) {
    const cv::Mat area = areas == index;
    const std::optional<cv::Point2f> end = tip_of(area);
    if (!end) continue;
    held |= area;
    if (cv::countNonZero(area) > largest) tip = end;
    largest = std::max(largest, cv::countNonZero(area));
  }
  cv::dilate(held, held, cv::Mat::ones(kTipCellPx, kTipCellPx, CV_8U));
  cv::accumulateWeighted(page, bare_, kLearningRate, ~held);
  return tip;
}

std::optional<cv::Point> FingertipWatch::follow(const cv::Mat& bgr, const GridMesh& mesh, double time) {
  constexpr double kLookSeconds = 0.09;
  constexpr double kRestSeconds = 1;
  constexpr double kTrembleCells = 0.35;
  if (std::abs(time - looked_at_) < kLookSeconds) return std::nullopt;
  // A page that was out of view may have been under a moving hand.
  if (std::abs(time - std::exchange(looked_at_, time)) > kRestSeconds / 2) resting_at_.reset();
  const std::optional<cv::Point2f> tip = tip_in(coarse_page(bgr, mesh));
  if (!tip || !resting_at_ || cv::norm(*tip - *resting_at_) > kTrembleCells) {
    resting_at_ = tip;
    resting_since_ = time;
    is_told_ = false;
  }
  if (!tip || time - resting_since_ < kRestSeconds || std::exchange(is_told_, true)) return std::nullopt;
  return cv::Point(cvFloor(tip->x), cvFloor(tip->y));
}

}  // namespace lens
