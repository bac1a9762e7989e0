#include "overlay/grid_printer.hpp"

#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr Colour kThinLine{190, 188, 182};
constexpr Colour kHeavyLine{28, 30, 36};
constexpr Colour kCageLine{92, 96, 108};

enum class Depth { kPaper, kUnderLines, kOverLines };

Depth depth_of(const Mark& mark, const Shape& shape) {
  if (std::holds_alternative<mark::Shading>(mark)) return Depth::kPaper;
  const auto* disc = std::get_if<mark::Disc>(&mark);
  const bool is_within_cell = disc != nullptr && cells_meeting_at(shape, disc->centre).size() == 1;
  return is_within_cell || std::holds_alternative<mark::Stroke>(mark) ? Depth::kUnderLines
                                                                      : Depth::kOverLines;
}

float opacity_of(Colour colour) {
  return static_cast<float>(colour.alpha) / 255;
}

float distance_to_segment(cv::Point2f point, cv::Point2f from, cv::Point2f to) {
  const cv::Point2f along = to - from;
  const float share = std::clamp((point - from).dot(along) / (along.dot(along) + 1e-6F), 0.0F, 1.0F);
  const cv::Point2f gap = point - from - along * share;
  return std::sqrt(gap.dot(gap));
}

}  // namespace

void GridPrinter::print(const Marks& marks, const std::vector<mark::Shading>& highlights) {
  const auto draw_at = [&](Depth depth) {
    for (const Mark& mark : marks) {
      if (depth_of(mark, shape_) == depth) std::visit([this](const auto& each) { draw(each); }, mark);
    }
  };
  draw_at(Depth::kPaper);
  for (const mark::Shading& highlight : highlights) draw(highlight);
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
  trace(stroke.spots, std::max(1.0F, px(stroke.width)), stroke.colour);
}

void GridPrinter::draw(const mark::Disc& disc) {
  const float rim_px = disc.outline.alpha == 0 ? 0 : static_cast<float>(thin_px());
  if (rim_px > 0) trace({disc.centre}, px(disc.diameter) + rim_px, disc.outline);
  trace({disc.centre}, px(disc.diameter) - rim_px, disc.fill);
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
  const cv::Mat line = typeface_.line(label.text, std::max(7, cvRound(px(label.height))));
  const cv::Rect ink = cv::boundingRect(line);
  if (ink.empty()) return;
  stamp(pixels_, line(ink), at(label.centre) - cv::Point2f(cv::Size2f(ink.size())) / 2, bgr_of(label.colour),
        opacity_of(label.colour));
}

// By each pixel's distance, since OpenCV's lines come only in whole widths.
void GridPrinter::trace(const std::vector<Spot>& spots, float width_px, Colour colour) {
  std::vector<cv::Point2f> points;
  points.reserve(spots.size());
  for (const Spot spot : spots) points.push_back(at(spot));
  const cv::Point reach(cvCeil(width_px / 2) + 1, cvCeil(width_px / 2) + 1);
  const auto around = [&](const std::vector<cv::Point2f>& some) {
    const cv::Rect tight = cv::boundingRect(some);
    return cv::Rect(tight.tl() - reach, tight.br() + reach) & cv::Rect({}, pixels_.size());
  };
  const cv::Rect bounds = around(points);
  if (bounds.empty()) return;
  cv::Mat_<std::uint8_t> coverage = cv::Mat::zeros(bounds.size(), CV_8U);
  for (std::size_t i = points.size() > 1 ? 1 : 0; i < points.size(); ++i) {
    const cv::Point2f from = points[i > 0 ? i - 1 : 0];
    const cv::Rect area = around({from, points[i]});
    for (int y = area.y; y < area.br().y; ++y) {
      for (int x = area.x; x < area.br().x; ++x) {
        const cv::Point2f middle = cv::Point2f(cv::Point(x, y)) + cv::Point2f(0.5F, 0.5F);
        const float covered = width_px / 2 + 0.5F - distance_to_segment(middle, from, points[i]);
        std::uint8_t& pixel = coverage(y - bounds.y, x - bounds.x);
        pixel = std::max(pixel, cv::saturate_cast<std::uint8_t>(255 * covered));
      }
    }
  }
  stamp(pixels_, coverage, bounds.tl(), bgr_of(colour), opacity_of(colour));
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
