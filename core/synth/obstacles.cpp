#include "synth/obstacles.hpp"

#include "typeface/typeface.hpp"
#include "vision/imgproc.hpp"

namespace lens::synth {
namespace {

// Lays soft shapes over a frame. Positions are in cells from the tip: x runs along the obstacle, y across it.
class ObstacleBrush {
 public:
  ObstacleBrush(cv::Point2f tip, cv::Point2f away, float cell_px, cv::Mat& frame, cv::Mat& hidden)
      : tip_(tip), along_(away * cell_px), cell_px_(cell_px), frame_(frame), hidden_(hidden) {}

  // The convex hull of `points`.
  void paint(const std::vector<cv::Point2f>& points, float blur, const cv::Scalar& colour, float opacity,
             bool hides = true) {
    constexpr int kFractionBits = 4;
    std::vector<cv::Point2f> placed;
    placed.reserve(points.size());
    for (const cv::Point2f point : points)
      placed.push_back(tip_ + along_ * point.x + cv::Point2f(-along_.y, along_.x) * point.y);
    const int rim = 2 + cvCeil(3 * blur * cell_px_);
    const cv::Rect area = cv::boundingRect(placed) - cv::Point(rim, rim) + cv::Size(2 * rim, 2 * rim);
    std::vector<cv::Point> fine;
    fine.reserve(placed.size());
    for (const cv::Point2f point : placed)
      fine.emplace_back((point - cv::Point2f(area.tl())) * (1 << kFractionBits));
    std::vector<cv::Point> hull;
    cv::convexHull(fine, hull);
    cv::Mat coverage = cv::Mat::zeros(area.size(), CV_8U);
    cv::fillConvexPoly(coverage, hull, 255, cv::LINE_AA, kFractionBits);
    cv::GaussianBlur(coverage, coverage, {}, blur * cell_px_ + 0.1F);
    const double grey = 0.114 * colour[0] + 0.587 * colour[1] + 0.299 * colour[2];
    stamp(frame_, coverage, area.tl(), frame_.channels() == 1 ? cv::Scalar(grey) : colour, opacity);
    if (hides && !hidden_.empty()) stamp(hidden_, coverage, area.tl(), 255, opacity);
  }

 private:
  cv::Point2f tip_;
  cv::Point2f along_;
  float cell_px_;
  cv::Mat& frame_;
  cv::Mat& hidden_;
};

// Two ellipses on the axis, the first of which starts at `start`.
std::vector<cv::Point2f> capsule(cv::Point2f start, float length, cv::Size2f radii) {
  std::vector<cv::Point2f> points;
  for (int step = 0; step < 24; ++step) {
    const float angle = static_cast<float>(step * CV_PI / 12);
    const cv::Point2f point =
        start + cv::Point2f(radii.width * (1 + std::cos(angle)), radii.height * std::sin(angle));
    points.insert(points.end(), {point, point + cv::Point2f(length, 0)});
  }
  return points;
}

void paint_finger(ObstacleBrush& brush, Dice& dice) {
  const float radius = dice.scale_between(0.3F, 0.95F);
  const cv::Size2f radii(radius * dice.between(0.8F, 1.3F), radius);
  const float length = dice.between(0.5F, 2.5F);
  const cv::Scalar skin = cv::Scalar(130, 155, 210) * dice.between(0.35F, 1.2F) + dice.colour(-10, 10);
  brush.paint(capsule(dice.normal_point(0.09F), length, radii), dice.scale_between(0.03F, 0.15F), {},
              dice.between(0, 0.5F), false);
  brush.paint(capsule({}, length, radii), dice.scale_between(0.005F, 0.04F), skin * dice.between(0.7F, 1), 1);
  brush.paint(capsule({0.25F * radius, 0}, length, radii * 0.7F), 0.2F * radius, skin, 1, false);
  if (dice.chance(0.5F)) {
    const cv::Scalar nail = dice.chance(0.8F) ? skin * 1.12 : dice.colour(20, 230);
    brush.paint(capsule({0.15F * radius, 0}, 0.4F * radius, radii * 0.6F), 0.015F, nail, 0.9F, false);
  }
}

void paint_pen(ObstacleBrush& brush, Dice& dice) {
  const float radius = dice.scale_between(0.1F, 0.45F);
  const float cone = radius * dice.between(2, 6);
  const float end = cone + dice.between(1, 4);
  const std::vector<cv::Point2f> point = {{0, -0.02F}, {0, 0.02F}, {cone, -radius}, {cone, radius}};
  const std::vector<cv::Point2f> barrel = {{cone, -radius}, {cone, radius}, {end, -radius}, {end, radius}};
  const float side = dice.normal(1.2F * radius);
  brush.paint({{}, {end, side - radius}, {end, side + radius}, {cone, side}}, 0.08F, {},
              dice.between(0, 0.45F), false);
  brush.paint(point, 0.008F, cv::Scalar::all(dice.between(15, 215)), 1);
  brush.paint(barrel, 0.008F, dice.colour(5, dice.chance(0.6F) ? 90 : 250), 1);
  brush.paint({{cone / 2, 0}, {end, 0}, {end, radius / 3}}, 0.015F, cv::Scalar::all(250),
              dice.between(0, 0.7F), false);
}

// Glossy ink shines no brighter than the paper, so glare may leave no spot at all.
void paint_glare(ObstacleBrush& brush, const cv::Scalar& paper, Dice& dice) {
  const float radius = dice.scale_between(0.14F, 0.7F);
  const cv::Size2f radii(radius, radius * dice.scale_between(0.8F, 2));
  const cv::Scalar light =
      paper + cv::Scalar::all(dice.chance(0.5F) ? dice.between(2, 14) : dice.between(14, 200));
  brush.paint(capsule({}, 0, radii), dice.scale_between(0.015F, 0.1F), light,
              dice.chance(0.7F) ? 1 : dice.between(0.85F, 1));
}

// The lightest of the samples around a place.
cv::Scalar paper_near(const cv::Mat& frame, cv::Point2f place, float cell_px) {
  const cv::Point reach(cvCeil(cell_px / 3), cvCeil(cell_px / 3));
  const cv::Rect area =
      cv::Rect(cv::Point(place) - reach, cv::Point(place) + reach) & cv::Rect({}, frame.size());
  if (area.empty()) return {};
  cv::Mat lightest;
  cv::reduce(frame(area), lightest, 0, cv::REDUCE_MAX);
  return frame.channels() == 1 ? cv::Scalar::all(cv::mean(lightest)[0]) : cv::mean(lightest);
}

}  // namespace

void place_obstacle(Obstacle obstacle, cv::Point2f tip, cv::Point2f away, float cell_px, Dice& dice,
                    cv::Mat& frame, cv::Mat& hidden) {
  ObstacleBrush brush(tip, away, cell_px, frame, hidden);
  if (obstacle == Obstacle::kFinger) paint_finger(brush, dice);
  if (obstacle == Obstacle::kPen) paint_pen(brush, dice);
  if (obstacle == Obstacle::kGlare) paint_glare(brush, paper_near(frame, tip, cell_px), dice);
}

}  // namespace lens::synth
