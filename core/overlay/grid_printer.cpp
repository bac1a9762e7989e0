#include "overlay/grid_printer.hpp"

#include <sstream>

#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr Colour kThinLine{190, 188, 182};
constexpr Colour kHeavyLine{28, 30, 36};
constexpr Colour kCageLine{92, 96, 108};

float opacity_of(Colour colour) {
  return static_cast<float>(colour.alpha) / 255;
}

float squared_distance_to_segment(cv::Point2f point, cv::Point2f from, cv::Point2f to) {
  const cv::Point2f along = to - from;
  const float share = std::clamp((point - from).dot(along) / (along.dot(along) + 1e-6F), 0.0F, 1.0F);
  const cv::Point2f gap = point - from - along * share;
  return gap.dot(gap);
}

}  // namespace

// By each pixel's distance from the figure's edge, since OpenCV draws only in whole widths.
template <typename Distance>
void GridPrinter::paint(const cv::Rect2f& area, Colour colour, Distance distance) {
  const cv::Rect bounds = area & cv::Rect2f({}, cv::Size2f(pixels_.size()));
  if (bounds.empty() || colour.alpha == 0) return;
  cv::Mat_<std::uint8_t> coverage(bounds.size(), 0);
  for (int y = 0; y < bounds.height; ++y) {
    for (int x = 0; x < bounds.width; ++x) {
      const float outside = distance(cv::Point2f(bounds.tl() + cv::Point(x, y)) + cv::Point2f(0.5F, 0.5F));
      coverage(y, x) = cv::saturate_cast<std::uint8_t>(255 * (0.5F - outside));
      if (outside > 2) x += static_cast<int>(std::min(outside, 1e4F)) - 1;  // nothing is nearer than that
    }
  }
  stamp(pixels_, coverage, bounds.tl(), bgr_of(colour), opacity_of(colour));
}

void GridPrinter::print(const Marks& marks) {
  const auto draw_at = [&](Depth depth) {
    for (const Mark& mark : marks) {
      if (depth_of(mark, shape_) == depth) std::visit([this](const auto& each) { draw(each); }, mark);
    }
  };
  draw_at(Depth::kPaper);

  draw_at(Depth::kUnderLines);
  draw_lines();
  draw_at(Depth::kOverLines);
}

void GridPrinter::draw_lines() {
  for (const bool heavy : {false, true}) {
    const int width = heavy ? 2 * thin_px() : thin_px();
    for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
      for (const Place step : {Place{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
        const std::optional<Cell> other = shape_.cell_at(shape_.place_of(cell) + step);
        if (heavy != (!other || shape_.regions()[*other] != shape_.regions()[cell])) continue;
        const cv::Point start =
            area_of(cell).tl() + cv::Point(std::max(step.column, 0), std::max(step.row, 0)) * cell_px_;
        const cv::Size length = step.row == 0 ? cv::Size(0, cell_px_) : cv::Size(cell_px_, 0);
        fill({start - cv::Point(width / 2, width / 2), length + cv::Size(width, width)},
             heavy ? kHeavyLine : kThinLine);
      }
    }
  }
}

void GridPrinter::draw(const mark::Stroke& stroke) {
  const float width_px = std::max(1.0F, px(stroke.width));
  std::vector<Spot> spots = stroke.spots;
  if (stroke.has_arrowhead && spots.size() > 1) {
    constexpr float kBarbCells = 0.16F;
    const Spot tip = spots.back();
    const cv::Vec2f back = cv::normalize(cv::Vec2f(at(spots[spots.size() - 2]) - at(tip))) * kBarbCells;
    // There and back, so that a see-through colour is laid on once.
    for (const float side : {-1.0F, 1.0F}) {
      spots.push_back({tip.x + back[0] - side * back[1], tip.y + back[1] + side * back[0]});
      spots.push_back(tip);
    }
  }
  trace(spots, width_px, stroke.colour);
}

void GridPrinter::draw(const mark::Disc& disc) {
  draw(mark::Box{disc.centre, disc.diameter, disc.diameter, disc.fill, disc.outline, disc.outline_width, 0,
                 true});
}

void GridPrinter::draw(const mark::Box& box) {
  const cv::Point2f half(px(box.width) / 2, px(box.height) / 2);
  const float radius = box.has_round_ends ? std::min(half.x, half.y) : 0;
  const float rim = std::max(1.0F, px(box.outline_width));
  const auto turn = static_cast<float>(box.degrees * CV_PI / 180);
  const cv::Point2f axis(std::cos(turn), std::sin(turn));
  const cv::Point2f centre = at(box.centre);
  // Negative inside.
  const auto distance = [&](cv::Point2f point) {
    const cv::Point2f offset = point - centre;
    const float x = std::abs(axis.dot(offset)) - half.x + radius;
    const float y = static_cast<float>(std::abs(axis.cross(offset))) - half.y + radius;
    return std::hypot(std::max(x, 0.0F), std::max(y, 0.0F)) + std::min(std::max(x, y), 0.0F) - radius;
  };
  const float reach = std::hypot(half.x, half.y) + rim;
  const cv::Rect2f area(centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1);
  paint(area, box.fill, [&](cv::Point2f point) { return distance(point); });
  paint(area, box.outline, [&](cv::Point2f point) { return std::abs(distance(point)) - rim / 2; });
}

// A dashed line just inside the cage, with the label in a gap at its first corner.
void GridPrinter::draw(const mark::Cage& cage) {
  const int inset = std::max(3, cell_px_ / 11);
  cv::Rect bounds;
  for (const Cell cell : cage.cells) bounds |= area_of(cell);
  cv::Mat inside = cv::Mat::zeros(bounds.size(), CV_8U);
  for (const Cell cell : cage.cells) inside(area_of(cell) - bounds.tl()) = 255;
  cv::erode(inside, inside, cv::Mat::ones(2 * inset + 1, 2 * inset + 1, CV_8U), {-1, -1}, 1,
            cv::BORDER_CONSTANT, 0);
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(inside, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_NONE, bounds.tl());

  cv::Rect gap;
  if (!cage.label.empty()) {
    const cv::Mat label = typeface_.line(cage.label, std::max(8, cell_px_ * 3 / 10));
    gap = {area_of(cage.cells.front()).tl() + cv::Point(thin_px(), 0), label.size()};
    stamp(pixels_, label, gap.tl(), bgr_of(kHeavyLine));
  }
  for (const auto& outline : outlines) {
    for (const cv::Point point : outline) {
      const bool is_dash = (point.x + point.y) / (2 * thin_px()) % 2 == 0;
      if (is_dash && !gap.contains(point)) fill({point, cv::Size(thin_px(), thin_px())}, kCageLine);
    }
  }
}

void GridPrinter::draw(const mark::Shading& shading) {
  const cv::Mat whole(cell_px_, cell_px_, CV_8U, cv::Scalar(255));
  for (const Cell cell : shading.cells)
    stamp(pixels_, whole, area_of(cell).tl(), bgr_of(shading.colour), opacity_of(shading.colour));
}

void GridPrinter::draw(const mark::Label& label) {
  const int em_px = std::clamp(cvRound(px(label.height)), 7, 2 * std::max(cell_px_, 7));
  std::vector<std::string> lines;
  std::istringstream text(label.text);
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  cv::Point2f middle =
      at(label.centre) - cv::Point2f(0, 0.45F * static_cast<float>(em_px * (std::ssize(lines) - 1)));
  for (const std::string& line : lines) {
    const cv::Mat coverage = line.empty() ? cv::Mat() : typeface_.line(line, em_px);
    if (const cv::Rect ink = coverage.empty() ? cv::Rect() : cv::boundingRect(coverage); !ink.empty()) {
      stamp(pixels_, coverage(ink), middle - cv::Point2f(cv::Size2f(ink.size())) / 2, bgr_of(label.colour),
            opacity_of(label.colour));
    }
    middle.y += 0.9F * static_cast<float>(em_px);
  }
}

void GridPrinter::trace(const std::vector<Spot>& spots, float width_px, Colour colour) {
  std::vector<cv::Point2f> points;
  points.reserve(spots.size());
  for (const Spot spot : spots) points.push_back(at(spot));
  if (points.size() < 2) return;
  const cv::Rect2f tight = cv::boundingRect(points);
  const cv::Point2f reach(width_px / 2 + 1, width_px / 2 + 1);
  paint({tight.tl() - reach, tight.br() + reach}, colour, [&](cv::Point2f point) {
    float nearest = INFINITY;
    for (std::size_t i = 1; i < points.size(); ++i)
      nearest = std::min(nearest, squared_distance_to_segment(point, points[i - 1], points[i]));
    return std::sqrt(nearest) - width_px / 2;
  });
}

void GridPrinter::fill(const cv::Rect& area, Colour colour) {
  cv::rectangle(pixels_, area, bgr_of(colour), cv::FILLED);
}

cv::Point2f GridPrinter::at(Spot spot) const {
  return cv::Point2f(origin_) + cv::Point2f(px(spot.x), px(spot.y));
}

cv::Rect GridPrinter::area_of(Cell cell) const {
  const auto [row, column] = shape_.place_of(cell);
  return {origin_ + cv::Point(column, row) * cell_px_, cv::Size(cell_px_, cell_px_)};
}

}  // namespace lens
