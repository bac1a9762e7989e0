#include "read/drawing/step_fit.hpp"

#include "read/drawing/measured_looks.hpp"
#include "vision/cells/flat_page.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr float kPixel = 1.0F / kFlatCellPx;  // in cells

struct Step {
  cv::Point cell;
  int way = 0;

  // `share` is of its length, and `aside` in cells.
  [[nodiscard]] cv::Point2f at(float share, float aside) const {
    const cv::Point2f along = kWays[way];
    return cv::Point2f(cell) + along * share + cv::Point2f(-along.y, along.x) * (aside / cv::norm(along));
  }
  // Between the digits in the middles and the grid's lines, which a diagonal step meets sooner.
  [[nodiscard]] std::array<float, 6> stations() const {
    return way < kBorderWays ? std::array{0.3F, 0.35F, 0.4F, 0.6F, 0.65F, 0.7F}
                             : std::array{0.22F, 0.27F, 0.32F, 0.68F, 0.73F, 0.78F};
  }
};

// How far a stroke of that width stands out at each station. A line across the step darkens its sides too.
std::vector<float> ridge_depths(const cv::Mat& flat, const Step& step, float width) {
  constexpr int kLeewayPx = 2;
  const float side = width / 2 + 2.5F * kPixel;
  std::vector<float> depths;
  for (const float share : step.stations()) {
    double deepest = 0;
    for (int shift = -kLeewayPx; shift <= kLeewayPx; ++shift) {
      const auto colour = [&](float aside) {
        return colour_at(flat, step.at(share, static_cast<float>(shift) * kPixel + aside));
      };
      const cv::Vec3f left = colour(-side) - colour(0);
      const cv::Vec3f right = colour(side) - colour(0);
      if (left.dot(right) > 0) deepest = std::max(deepest, std::min(cv::norm(left), cv::norm(right)));
    }
    depths.push_back(static_cast<float>(deepest));
  }
  return depths;
}

// The most ink along the barer half of the step. One bare half is enough, since a step has both.
float ink_on_barer_half(const cv::Mat& flat, const MarkMap& map, const Step& step) {
  constexpr int kAsidePx = 4;
  std::array<double, 2> most{};
  for (const float share : step.stations()) {
    const int half = share < 0.5F ? 0 : 1;
    const cv::Vec3f& ground = map.at(step.cell + kWays[step.way] * half).ground;
    for (int shift = -kAsidePx; shift <= kAsidePx; ++shift)
      most[half] = std::max(
          most[half], cv::norm(colour_at(flat, step.at(share, static_cast<float>(shift) * kPixel)) - ground));
  }
  return static_cast<float>(std::min(most[0], most[1]));
}

}  // namespace

void fit_steps_to_ink(const cv::Mat& flat, MarkMap& map, const StepFitOptions& options) {
  constexpr float kSettled = -12;  // a logit
  std::vector<Step> unseen;
  float bare_below = options.bare_levels;
  for (const cv::Point cell : map.inner_cells()) {
    for (int way = 0; way < kLinkWays; ++way) {
      float& logit = map.at(cell).flags[kLinkFlags + way];
      if (!map.is_inside(cell + kWays[way]) || logit < kSettled) continue;
      if (logit <= 0) {
        unseen.push_back({cell, way});
        continue;
      }
      const std::vector<float> depths = ridge_depths(flat, {cell, way}, map.at(cell).look(way).width);
      if (std::ranges::min(depths) < std::max(options.faintest_stroke, options.evenness * median(depths)))
        continue;
      logit += options.weight;
      bare_below = std::min(bare_below, options.bare_share * median(depths));
    }
  }
  for (const Step& step : unseen) {
    if (ink_on_barer_half(flat, map, step) < bare_below)
      map.at(step.cell).flags[kLinkFlags + step.way] -= options.weight;
  }
}

}  // namespace lens
