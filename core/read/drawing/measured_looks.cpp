#include "read/drawing/measured_looks.hpp"

#include "vision/cells/flat_page.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

cv::Vec3f colour_quantile(const std::vector<cv::Vec3f>& colours, float share) {
  cv::Vec3f colour;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> levels;
    levels.reserve(colours.size());
    for (const cv::Vec3f& each : colours) levels.push_back(each[channel]);
    colour[channel] = std::clamp(quantile(levels, share), 0.0F, 255.0F);
  }
  return colour;
}

// Eight spots around the middle, which are `near` and `far` from it along the two axes.
std::vector<cv::Vec3f> ring_around(const cv::Mat& flat, cv::Point2f cell, float near, float far) {
  std::vector<cv::Vec3f> colours;
  for (const cv::Point2f way : {cv::Point2f(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
    colours.push_back(colour_at(flat, cell + cv::Point2f(way.x * near, way.y * far)));
    colours.push_back(colour_at(flat, cell + cv::Point2f(way.x * far, way.y * near)));
  }
  return colours;
}

// The colour within `reach` cells of `at`, along `across`, that is least like `ground`.
cv::Vec3f boldest_across(const cv::Mat& flat, cv::Point2f at, cv::Point2f across, float reach,
                         const cv::Vec3f& ground) {
  cv::Vec3f boldest = colour_at(flat, at);
  const int reach_px = cvRound(reach * kFlatCellPx);
  for (int step = -reach_px; step <= reach_px; ++step) {
    const cv::Vec3f colour = colour_at(flat, at + across * step / kFlatCellPx);
    if (cv::norm(colour - ground) > cv::norm(boldest - ground)) boldest = colour;
  }
  return boldest;
}

// Some samples miss a stroke, as inside a circle. A thin one is mixed with its ground, which is undone.
cv::Vec3f stroke_colour(std::vector<cv::Vec3f> samples, const cv::Vec3f& ground, float width) {
  constexpr float kSolidWidth = 0.055F;  // in cells
  constexpr double kFaintest = 10;       // in levels; below it the stroke was missed, and is taken for grey
  const auto boldness = [&](const cv::Vec3f& colour) { return cv::norm(colour - ground); };
  std::ranges::sort(samples, std::greater{}, boldness);
  const double least = boldness(samples[samples.size() / 3]) / 2;
  if (least < kFaintest) return cv::Vec3f::all(170);
  std::erase_if(samples, [&](const cv::Vec3f& colour) { return boldness(colour) < least; });
  for (cv::Vec3f& colour : samples)
    colour = ground + (colour - ground) / std::clamp(width / kSolidWidth, 0.6F, 1.0F);
  return colour_quantile(samples, 0.5F);
}

// Clear of the digits in the middles and of the grid's line. `offset` keeps clear of a narrower stroke on it.
cv::Vec3f link_colour(const cv::Mat& flat, const MarkScores& scores, cv::Point cell, int way, float width,
                      float offset, const cv::Vec3f& ground) {
  const cv::Point2f along = kWays[way];
  const cv::Point2f across = cv::Point2f(-along.y, along.x) / cv::norm(along);
  const bool is_thin = width < 0.13F;
  std::vector<cv::Vec3f> samples;
  // A dot or a sign on the border covers the middle of the step.
  const bool has_sign =
      way < kBorderWays && std::ranges::max(scores.signs.row(way).val) > scores.signs(way, kNoSign);
  for (const float share : has_sign ? std::array{0.19F, 0.22F, 0.25F, 0.28F, 0.72F, 0.75F, 0.78F, 0.81F}
                                    : std::array{0.27F, 0.33F, 0.38F, 0.43F, 0.57F, 0.62F, 0.67F, 0.73F}) {
    const cv::Point2f at =
        cv::Point2f(cell) + along * share + across * (samples.size() % 2 == 0 ? offset : -offset);
    samples.push_back(is_thin ? boldest_across(flat, at, across, 0.06F, ground) : colour_at(flat, at));
  }
  return stroke_colour(std::move(samples), ground, width);
}

cv::Vec3f figure_colour(const cv::Mat& flat, cv::Point cell, const MarkScores& scores) {
  const float radius = scores.look(kShapeLook).width / 2;
  if (scores.flags[kRingFlag] < std::max(scores.flags[kDiscFlag], scores.flags[kSquareFlag]))
    return colour_quantile(ring_around(flat, cell, 0.3F * radius, 0.68F * radius), 0.6F);
  std::vector<cv::Vec3f> samples;
  for (const cv::Point way : kWays) {
    const cv::Point2f out =
        cv::Point2f(3 * way.x - way.y, 3 * way.y + way.x) / cv::norm(cv::Point(3, 1)) / cv::norm(way);
    samples.push_back(boldest_across(flat, cv::Point2f(cell) + out * 0.37F, out, 0.09F, scores.ground));
  }
  return stroke_colour(std::move(samples), cv::Vec3f::all(255), 0.04F);
}

void measure_marks_in(const cv::Mat& flat, cv::Point cell, MarkScores& scores) {
  constexpr float kWorthMeasuring = -6;  // a logit
  const auto set = [&](int look, const cv::Vec3f& colour) {
    for (int channel = 0; channel < 3; ++channel) scores.looks(look, 1 + channel) = colour[channel] / 255;
  };
  for (int way = 0; way < kLinkWays; ++way) {
    if (scores.flags[kLinkFlags + way] < kWorthMeasuring) continue;
    const float width = scores.look(way).width;
    const bool has_second = scores.flags[kSecondLinkFlags + way] > 0;
    const float offset = width < 0.13F ? 0 : width * (has_second ? 0.33F : 0.15F);
    const cv::Vec3f wide = link_colour(flat, scores, cell, way, width, offset, cv::Vec3f::all(255));
    set(way, wide);
    set(kLinkWays + way, link_colour(flat, scores, cell, way, scores.look(kLinkWays + way).width, 0,
                                     has_second ? wide : scores.ground));
  }
  if (std::max({scores.flags[kDiscFlag], scores.flags[kSquareFlag], scores.flags[kRingFlag]}) >
      kWorthMeasuring)
    set(kShapeLook, figure_colour(flat, cell, scores));
  for (int way = 0; way < kBorderWays; ++way)
    scores.sign_colours[way] = colour_quantile(
        ring_around(flat, cv::Point2f(cell) + cv::Point2f(kWays[way]) / 2, 0.02F, 0.04F), 0.5F);
}

}  // namespace

cv::Vec3f colour_at(const cv::Mat& flat, cv::Point2f at) {
  const cv::Point pixel = (at + cv::Point2f(2, 2)) * kFlatCellPx;
  return cv::Vec3f(flat.at<cv::Vec3b>(pixel)) * (255.0F / kFlatPaperLevel);
}

void measure_looks(const cv::Mat& flat, MarkMap& map) {
  for (const cv::Point cell : map.all_cells()) {
    MarkScores& scores = map.at(cell);
    scores.ground = colour_quantile(ring_around(flat, cell, 0.2F, 0.34F), 0.7F);
    if (map.is_inside(cell)) measure_marks_in(flat, cell, scores);
  }
}

}  // namespace lens
