#include "overlay/cpu_painter.hpp"

#include "overlay/caption_layout.hpp"
#include "vision/imgproc.hpp"
#include "vision/track/paper_model.hpp"

namespace lens {
namespace {

constexpr int kFractionBits = 4;

cv::Point fixed_point(cv::Point2f point) {
  return point * (1 << kFractionBits);
}

// 0 up to 0.75 of `middle`, 1 from 1.25 of it on.
float step_around(float middle, float value) {
  return std::clamp(2 * value / middle - 1.5F, 0.0F, 1.0F);
}

// shaders/ink.frag does the same for the window.
void print_cell(const InkedCell& cell, const Ink& ink, cv::Mat& canvas) {
  const int tile_px = ink.atlas.cols;
  const cv::Rect area = cv::boundingRect(cell.quad) & cv::Rect({}, canvas.size());
  if (area.empty()) return;
  const cv::Matx33d unit_from_tile(1.0 / tile_px, 0, 0.5 / tile_px, 0, 1.0 / tile_px, 0.5 / tile_px, 0, 0, 1);
  const cv::Matx33d area_from_frame(1, 0, -area.x, 0, 1, -area.y, 0, 0, 1);
  cv::Mat coverage;
  cv::warpPerspective(ink.atlas.rowRange(cell.tile * tile_px, (cell.tile + 1) * tile_px), coverage,
                      area_from_frame * quad_from_unit(cell.quad) * unit_from_tile, area.size());
  for (int y = 0; y < area.height; ++y) {
    const auto* covered = coverage.ptr<uchar>(y);
    auto* pixels = canvas.ptr<cv::Vec3b>(area.y + y, area.x);
    for (int x = 0; x < area.width; ++x) {
      if (covered[x] == 0) continue;
      const cv::Vec3f seen = pixels[x];
      const float bare =
          (1 - step_around(cell.tint_tolerance, tint_distance(seen, cell.paper))) *
          step_around(cell.darkest_share, (brightness(seen) + 8) / (brightness(cell.paper) + 8));
      const float alpha = static_cast<float>(covered[x]) / 255 * ink.opacity * bare;
      pixels[x] = seen + (seen.mul(cell.keep) + cell.add - seen) * alpha;
    }
  }
}

}  // namespace

const cv::Mat& CpuPainter::paint(const cv::Mat& frame, const DrawList& list) {
  if (list.flipped) {
    cv::flip(frame, canvas_, 1);
  } else {
    frame.copyTo(canvas_);
  }
  for (const Ink& ink : list.inks) {
    for (const InkedCell& cell : ink.cells) print_cell(cell, ink, canvas_);
  }
  draw(list.shapes);
  draw_lessons(list.lessons);
  for (const Caption& caption : list.captions) draw(lay_out_caption(caption, canvas_.size(), typeface_));
  return canvas_;
}

void CpuPainter::draw(const std::vector<Figure>& shapes) {
  for (const Figure& shape : shapes) std::visit([&](const auto& kind) { draw(kind); }, shape);
}

void CpuPainter::draw(const Polyline& line) {
  if (line.points.size() < 2) return;
  std::vector<cv::Point> points;
  points.reserve(line.points.size());
  for (const cv::Point2f point : line.points) points.push_back(fixed_point(point));
  cv::polylines(canvas_, points, line.closed, bgr_of(line.colour), std::max(1, cvRound(line.width)),
                cv::LINE_AA, kFractionBits);
}

void CpuPainter::draw(const Dot& dot) {
  cv::circle(canvas_, fixed_point(dot.center), cvRound(dot.radius * (1 << kFractionBits)), bgr_of(dot.colour),
             cv::FILLED, cv::LINE_AA, kFractionBits);
}

void CpuPainter::draw(const Panel& panel) {
  cv::Mat covered = canvas_(cv::Rect(panel.area) & cv::Rect({}, canvas_.size()));
  if (covered.empty()) return;
  const double alpha = panel.colour.alpha / 255.0;
  covered.convertTo(covered, -1, 1 - alpha);
  covered += bgr_of(panel.colour) * alpha;
}

void CpuPainter::draw(const Label& label) {
  stamp(canvas_, typeface_.line(label.text, std::max(5, cvRound(label.size))), label.top_left,
        bgr_of(label.colour));
}

void CpuPainter::draw(const Inset& inset) {
  const cv::Rect whole = inset.area;
  const cv::Rect visible = whole & cv::Rect({}, canvas_.size());
  if (visible.empty()) return;
  cv::Mat scaled;
  cv::resize(inset.grey, scaled, whole.size());
  cv::cvtColor(scaled(visible - whole.tl()), canvas_(visible), cv::COLOR_GRAY2BGR);
}

void CpuPainter::draw_lessons(const std::vector<std::string_view>& lessons) {
  const cv::Size2f size = canvas_.size();
  const float em = std::min(size.height / 34, size.width / 40);
  float top = size.height - 1.5F * em * static_cast<float>(lessons.size());
  for (const std::string_view lesson : lessons) {
    const float width = static_cast<float>(typeface_.width(lesson, std::max(5, cvRound(em)))) + em;
    draw(Panel{{size.width - width, top, width, 1.5F * em}, {14, 17, 22, 215}});
    draw(Label{std::string(lesson), {size.width - width + em / 2, top + 0.1F * em}, em, {235, 238, 242}});
    top += 1.5F * em;
  }
}

}  // namespace lens
