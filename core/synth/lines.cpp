// The grid's lines and its frame.

#include "puzzle/partition.hpp"
#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

void rule(const Sheet& sheet, cv::Point2f from, cv::Point2f to, float width, float opacity = 1) {
  const PageStyle& style = sheet.style;
  if (style.line_wobble == 0) {
    const cv::Point2f half(width / 2, width / 2);
    return sheet.fill(from - half, to + half, style.line_colour, opacity);
  }
  // The stray is a function of the place, so that the pieces of a line join.
  std::vector<cv::Point2f> points;
  const int pieces = 3 * cvCeil(cv::norm(to - from));
  for (int i = 0; i <= pieces; ++i) {
    const cv::Point2f at = from + (to - from) * i / pieces;
    const cv::Point2f stray(std::sin(1.7F * at.y + 9 * at.x), std::sin(1.3F * at.x + 7 * at.y));
    points.push_back(at + style.line_wobble *
                              (from.x == to.x ? cv::Point2f(stray.x, 0) : cv::Point2f(0, stray.y)));
  }
  sheet.line(points, width, style.line_colour, opacity);
}

void outline(const Sheet& sheet, float gap, float width) {
  const float far = sheet.extent() + gap;
  rule(sheet, {-gap, -gap}, {far, -gap}, width);
  rule(sheet, {-gap, far}, {far, far}, width);
  rule(sheet, {-gap, -gap}, {-gap, far}, width);
  rule(sheet, {far, -gap}, {far, far}, width);
}

void inner_side(const Sheet& sheet, Border border) {
  const PageStyle& style = sheet.style;
  const std::vector<int>& regions = sheet.content.layout.shape.regions();
  const cv::Point2f from = sheet.corner(border.second);
  const cv::Point2f along = border.second == border.first + 1 ? cv::Point2f(0, 1) : cv::Point2f(1, 0);
  if (regions[border.first] != regions[border.second]) return rule(sheet, from, from + along, style.box_line);
  if (style.thin_lines != ThinLines::kDotted) {
    const cv::Point2f gap = along * (style.thin_lines == ThinLines::kGapped ? 0.2 : 0);
    return rule(sheet, from + gap, from + along - gap, style.thin_line, style.thin_line_opacity);
  }
  for (int dot = 0; dot < 8; ++dot) {
    const cv::Point2f start = from + along * (dot / 8.0);
    rule(sheet, start, start + along * 0.035, style.thin_line * 1.3F);
  }
}

}  // namespace

void draw_lines(const Sheet& sheet) {
  const PageStyle& style = sheet.style;
  for (const Border border : borders_of(sheet.page.size)) inner_side(sheet, border);
  if (style.border == OuterLine::kSolid) outline(sheet, 0, style.border_line);
  if (style.border == OuterLine::kDouble) {
    outline(sheet, 0, style.thin_line * 1.5F);
    outline(sheet, 0.12F, style.thin_line * 1.5F);
  }
  if (style.frame_gap > 0) outline(sheet, style.frame_gap, style.box_line);
}

}  // namespace lens::synth
