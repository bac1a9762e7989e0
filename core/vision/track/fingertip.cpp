#include "vision/track/fingertip.hpp"

#include <utility>

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"
#include "vision/track/paper_model.hpp"

namespace lens {
namespace {

constexpr int kTipCellPx = 10;
constexpr int kTipMargin = 1;  // in cells; it shows which way a tip in the outer cells points

// The grid from straight above, coarse enough that its print hardly shows.
cv::Mat3f coarse_page(const cv::Mat& bgr, const GridMesh& mesh) {
  constexpr int kSamplesPerSide = 2;  // along a pixel's side
  const int side = mesh.size() + 2 * kTipMargin;
  cv::Mat2f middles(side + 2, side + 2);
  for (int y = 0; y < middles.rows; ++y) {
    for (int x = 0; x < middles.cols; ++x)
      middles(y, x) =
          mesh.to_frame(cv::Point2f(cv::Point(x - kTipMargin, y - kTipMargin)) - cv::Point2f(0.5F, 0.5F));
  }
  cv::Mat map;
  constexpr int kFinePx = kSamplesPerSide * kTipCellPx;
  cv::resize(middles, map, {}, kFinePx, kFinePx);
  cv::Mat page;
  cv::remap(bgr, page, map(cv::Rect(kFinePx, kFinePx, side * kFinePx, side * kFinePx)), cv::noArray(),
            cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  cv::resize(page, page, {}, 1.0 / kSamplesPerSide, 1.0 / kSamplesPerSide, cv::INTER_AREA);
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

// A pen's point is too thin and pale to be part of its area, and is followed from there by fainter signs.
cv::Point2f end_of_point(const cv::Mat1f& strangeness, cv::Point2f from, cv::Point2f ahead) {
  constexpr float kFaint = 0.2F;
  constexpr int kLongestPx = 2 * kTipCellPx;
  const auto strangeness_at = [&](cv::Point pixel) {
    return cv::Rect({}, strangeness.size()).contains(pixel) ? strangeness(pixel) : 0;
  };
  const cv::Point2f aside(-ahead.y, ahead.x);
  cv::Point2f end = from;
  for (int step = 1, misses = 0; step <= kLongestPx && misses < 2; ++step) {
    const cv::Point2f next = from + ahead * step;
    const bool goes_on =
        std::max({strangeness_at(next - aside), strangeness_at(next), strangeness_at(next + aside)}) > kFaint;
    misses = goes_on ? 0 : misses + 1;
    if (goes_on) end = next;
  }
  return end;
}

// Where what reaches in over the rim touches the page, in pixels. None for what is too small.
std::optional<cv::Point2f> tip_of(const cv::Mat& area, const cv::Mat1f& strangeness) {
  constexpr std::size_t kFewestPixels = kTipCellPx;
  constexpr float kTipLengthPx = 0.45F * kTipCellPx;
  constexpr float kShaftPx = 2.5F * kTipCellPx;  // back from the tip, where its direction is taken
  constexpr float kFingersTipPx = 0.23F * kTipCellPx * kTipCellPx;  // the least area of that length
  std::vector<cv::Point> pixels;
  cv::findNonZero(area, pixels);
  const auto those = [&](auto is_counted) {
    std::vector<cv::Point> some;
    std::ranges::copy_if(pixels, std::back_inserter(some), is_counted);
    return some;
  };
  const auto middle_of = [](const std::vector<cv::Point>& some) {
    const cv::Scalar mean = cv::mean(some);
    return cv::Point2f(cv::Point2d(mean[0], mean[1]));
  };
  const cv::Rect inner(1, 1, area.cols - 2, area.rows - 2);
  const std::vector<cv::Point> rim = those([&](cv::Point pixel) { return !inner.contains(pixel); });
  if (rim.empty() || pixels.size() < kFewestPixels) return std::nullopt;
  const cv::Point2f base = middle_of(rim);
  const auto reach_of = [&](cv::Point pixel) { return cv::norm(cv::Point2f(pixel) - base); };
  const double farthest = reach_of(std::ranges::max(pixels, {}, reach_of));
  const std::vector<cv::Point> end =
      those([&](cv::Point pixel) { return reach_of(pixel) > farthest - kTipLengthPx; });
  const cv::Point2f tip = middle_of(end);
  const std::vector<cv::Point> shaft =
      those([&](cv::Point pixel) { return std::abs(cv::norm(cv::Point2f(pixel) - tip) - kShaftPx) < 2; });
  const cv::Point2f along = tip - (shaft.empty() ? base : middle_of(shaft));
  const cv::Point2f point = end_of_point(strangeness, tip, along / std::max(cv::norm(along), 1.0));
  // A finger is blunt, and touches with its pad.
  const bool is_finger =
      static_cast<float>(end.size()) >= kFingersTipPx && cv::norm(point - tip) < 1.5F * kTipLengthPx;
  return is_finger ? tip : point;
}

}  // namespace

std::optional<cv::Point2f> FingertipWatch::tip_in(const cv::Mat3f& page) {
  constexpr double kLearningRate = 0.25;
  if (bare_.size() != page.size()) bare_ = page.clone();
  const cv::Vec3f paper = usual_colour(page);
  cv::Vec3f gain;
  cv::divide(paper, usual_colour(bare_), gain);
  cv::Mat1f strangeness(page.size());
  for (int i = 0; i < page.rows * page.cols; ++i) {
    bare_(i) = bare_(i).mul(gain);
    // Paper that comes to light where a finger lay at first is no new thing.
    strangeness(i) = std::min(unlikeness(page(i), bare_(i)), unlikeness(page(i), paper));
  }
  cv::Mat is_foreign = strangeness > 1;
  cv::morphologyEx(is_foreign, is_foreign, cv::MORPH_CLOSE, cv::Mat::ones(5, 5, CV_8U));
  cv::Mat1i areas;
  std::optional<cv::Point2f> tip;
  cv::Mat held = cv::Mat::zeros(page.size(), CV_8U);
  int largest = 0;
  for (int index = cv::connectedComponents(is_foreign, areas) - 1; index > 0; --index) {
    const cv::Mat area = areas == index;
    const std::optional<cv::Point2f> end = tip_of(area, strangeness);
    if (!end) continue;
    held |= area;
    if (cv::countNonZero(area) > largest)
      tip = (*end + cv::Point2f(0.5F, 0.5F)) / kTipCellPx - cv::Point2f(kTipMargin, kTipMargin);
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
  constexpr double kSteadyShare = 0.7;  // of the looks; print under a thin pen may hide it for one
  if (std::abs(time - looked_at_) < kLookSeconds) return std::nullopt;
  // A page that was out of view may have been under a moving hand.
  if (std::abs(time - std::exchange(looked_at_, time)) > kRestSeconds / 2) looks_.clear();
  const std::optional<cv::Point2f> tip = tip_in(coarse_page(bgr, mesh));
  looks_.push_back({time, tip});
  while (looks_.size() > 1 && time - looks_[1].time >= kRestSeconds) looks_.pop_front();
  const auto count_near = [&](cv::Point2f place) {
    return static_cast<double>(std::ranges::count_if(
        looks_, [&](const Look& look) { return look.tip && cv::norm(*look.tip - place) <= kTrembleCells; }));
  };
  if (told_ && count_near(*told_) == 0) told_.reset();
  const std::optional<cv::Point2f>& first = looks_.front().tip;
  if (!tip || !first || time - looks_.front().time < kRestSeconds ||
      cv::norm(*tip - *first) > kTrembleCells ||
      count_near(*tip) < kSteadyShare * static_cast<double>(looks_.size()) ||
      (told_ && cv::norm(*tip - *told_) < 2 * kTrembleCells))
    return std::nullopt;
  told_ = tip;
  const cv::Point square(cvFloor(tip->x), cvFloor(tip->y));
  return cv::Rect(0, 0, mesh.size(), mesh.size()).contains(square) ? std::optional(square) : std::nullopt;
}

}  // namespace lens
