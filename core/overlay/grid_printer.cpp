#include "overlay/grid_printer.hpp"

#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr Colour kThinLine{190, 188, 182};
constexpr Colour kHeavyLine{28, 30, 36};
constexpr Colour kCageLine{92, 96, 108};
constexpr Colour kTentativeInk{128, 72, 200};

float opacity_of(Colour colour) {
  return static_cast<float>(colour.alpha) / 255;
}

}  // namespace

void GridPrinter::print(const Marks& marks, bool is_tentative) {
  is_tentative_ = is_tentative;
  const MarkStyle mark_style = style();
  for (const Depth depth : {Depth::kPaper, Depth::kUnderLines, Depth::kOverLines}) {
    if (depth == Depth::kOverLines) draw_lines();
    for (const Mark& mark : marks) {
      if (depth_of(mark, shape_) != depth) continue;
      for (const Primitive& part : primitives_of(mark, shape_, mark_style))
        std::visit([this](const auto& each) { draw(each); }, part);
    }
  }
}

void GridPrinter::cover_with_fog(const std::vector<Cell>& cells) {
  for (const Primitive& part : fog_over(cells, shape_))
    std::visit([this](const auto& each) { draw(each); }, part);
}

// Dashes are whole pixels, so that they stay sharp, and text stays legible on a small board.
MarkStyle GridPrinter::style() const {
  return {.cage_inset = cells(std::max(3, cell_px_ / 11)) + cells(thin_px()) / 2,
          .dash_width = cells(thin_px()),
          .dash_period = cells(4 * thin_px()),
          .dash_duty = 0.5F,
          .sum_em = cells(std::max(8, cell_px_ * 3 / 10)),
          .least_em = cells(7)};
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

// By each pixel's distance from the edge, since OpenCV draws only in whole widths.
template <typename Outlined>
void GridPrinter::paint(const Outlined& outlined) {
  const Area area = bounds_of(outlined);
  const cv::Point2f rim(2, 2);
  const cv::Rect bounds = cv::Rect2f(at(area.top_left) - rim, at(area.bottom_right) + rim) &
                          cv::Rect2f({}, cv::Size2f(pixels_.size()));
  if (bounds.empty()) return;
  cv::Mat_<std::uint8_t> coverage(bounds.size(), 0);
  for (int y = 0; y < bounds.height; ++y) {
    for (int x = 0; x < bounds.width; ++x) {
      const cv::Point2f middle =
          cv::Point2f(bounds.tl() + cv::Point(x, y) - origin_) + cv::Point2f(0.5F, 0.5F);
      const float outside = px(distance_from(outlined, {middle.x / px(1), middle.y / px(1)}));
      coverage(y, x) = cv::saturate_cast<std::uint8_t>(255 * (0.5F - outside));
      if (outside > 2) x += static_cast<int>(std::min(outside, 1e4F)) - 1;  // nothing is nearer than that
    }
  }
  lay_on(coverage, bounds.tl(), outlined.colour);
}

void GridPrinter::draw(const primitive::Line& line) {
  paint(primitive::Line{line.spots, std::max(line.width, cells(1)), line.colour});
}

void GridPrinter::draw(const primitive::Figure& figure) {
  primitive::Figure visible = figure;
  if (figure.rim_width) visible.rim_width = std::max(*figure.rim_width, cells(1));
  paint(visible);
}

cv::Rect GridPrinter::pixels_of(const Area& area) const {
  // Edges on half pixels must all round the same way, or some dashes would vanish.
  const auto snapped = [&](Spot spot) { return cv::Point(at(spot) + cv::Point2f(0.01F, 0.01F)); };
  return {snapped(area.top_left), snapped(area.bottom_right)};
}

void GridPrinter::draw(const primitive::Tint& tint) {
  for (const Area& area : tint.areas) {
    const cv::Rect pixels = pixels_of(area);
    if (!pixels.empty()) lay_on({pixels.size(), 255}, pixels.tl(), tint.colour);
  }
}

// Stripes would leave too little of them to be seen.
void GridPrinter::draw(const primitive::Dashes& dashes) {
  for (const Area& area : dashes.areas) fill(pixels_of(area), is_tentative_ ? kTentativeInk : kCageLine);
}

void GridPrinter::draw(const primitive::Text& text) {
  const cv::Mat coverage = typeface_.line(text.text, cvRound(px(text.em)));
  const cv::Rect ink = cv::boundingRect(coverage);
  if (ink.empty()) return;
  stamp(pixels_, coverage(ink), at(text.centre) - cv::Point2f(cv::Size2f(ink.size())) / 2,
        bgr_of(is_tentative_ ? kTentativeInk : text.colour), opacity_of(text.colour));
}

void GridPrinter::lay_on(cv::Mat_<std::uint8_t> coverage, cv::Point top_left, Colour colour) {
  // The stripes slope by 1 in 2, so that they cross the lines that run along rows, columns and diagonals.
  const int period = std::max(10, cell_px_ / 3);
  for (int y = 0; is_tentative_ && y < coverage.rows; ++y) {
    for (int x = 0; x < coverage.cols; ++x) {
      if (5 * (std::abs(top_left.x + x + 2 * (top_left.y + y)) % period) < 2 * period) coverage(y, x) /= 5;
    }
  }
  stamp(pixels_, coverage, top_left, bgr_of(colour), opacity_of(colour));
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
