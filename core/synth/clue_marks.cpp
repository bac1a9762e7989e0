// Paints the marks of clues in the page's style.

#include "puzzle/primitives.hpp"
#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

cv::Point2f point_of(Spot spot) {
  return {spot.x, spot.y};
}

// White is the page's paper and black its ink, in a dark theme too, where a colour keeps its hue.
cv::Scalar printed_colour(const Sheet& sheet, Colour colour) {
  const cv::Scalar light(colour.blue, colour.green, colour.red);
  const cv::Scalar range = sheet.style.paper - sheet.style.ink;
  if (range[0] > 0) return sheet.style.ink + range.mul(light, 1.0 / 255);
  const double lightness = cv::sum(light)[0] / 3;
  return sheet.style.ink + range * (lightness / 255) + light - cv::Scalar::all(lightness);
}

float opacity_of(Colour colour) {
  return static_cast<float>(colour.alpha) / 255;
}

// A line that only marks a house, such as a diagonal, is dashed like the page's cages.
void dashed_house_line(const Sheet& sheet, const mark::Stroke& line) {
  const Dashes& dashes = sheet.style.dashes;
  const int count = cvRound(sheet.extent() / dashes.period);
  const cv::Point2f start = point_of(line.spots.front());
  const cv::Point2f step = (point_of(line.spots.back()) - start) / count;
  for (int dash = 0; dash < count; ++dash) {
    const cv::Point2f from = start + step * dash;
    sheet.stroke(from, from + step * dashes.duty, dashes.width, dashes.colour);
  }
}

cv::Mat printed_sum(const Sheet& sheet, const std::string& sum) {
  return sheet.printed(sum, sheet.style.sum_height, sheet.style.sum_spread);
}

// `sheet` must outlive it.
MarkStyle mark_style_of(const Sheet& sheet) {
  const PageStyle& style = sheet.style;
  return {.arrowhead = style.arrowhead,
          .short_arrowhead = style.arrowhead / 2,
          .arrowhead_spread = style.filled_arrowheads ? 0.5F : 0.75F,
          .has_filled_arrowheads = style.filled_arrowheads,
          .has_square_ends = style.square_ends,
          .cage_inset = style.cage_inset,
          .dash_width = style.dashes.width,
          .dash_period = style.dashes.period,
          .dash_duty = style.dashes.duty,
          .next_dash_phase =
              [&] { return style.outlined_cages ? sheet.dice.between(0, style.dashes.period) : 0; },
          .sum_offset = {style.sum_offset.x, style.sum_offset.y},
          .has_gap_for_sum = !style.sums_on_dashes,
          .size_of_sum =
              [&](const std::string& sum) {
                const cv::Size2f size = printed_sum(sheet, sum).size();
                return Spot{size.width / sheet.px(1), size.height / sheet.px(1)};
              },
          .line_pitch = 1};
}

void paint(const Sheet& sheet, const primitive::Line& line) {
  std::vector<cv::Point2f> points(line.spots.size());
  std::ranges::transform(line.spots, points.begin(), point_of);
  sheet.line(points, line.width, printed_colour(sheet, line.colour), opacity_of(line.colour));
}

void paint(const Sheet& sheet, const primitive::Figure& figure) {
  const Area bounds = bounds_of(figure);
  const cv::Point2f half = (point_of(bounds.bottom_right) - point_of(bounds.top_left)) / 2;
  const cv::Point2f centre = point_of(bounds.top_left) + half;
  sheet.blot(
      centre, std::max(half.x, half.y),
      [&](cv::Point2f offset) {
        return distance_from(figure, {centre.x + offset.x, centre.y + offset.y});
      },
      printed_colour(sheet, figure.colour), opacity_of(figure.colour));
}

// draw_backgrounds() shades these cells, in the page's own colour.
void paint(const Sheet& /*sheet*/, const primitive::Tint& /*tint*/) {}

void paint(const Sheet& sheet, const primitive::Dashes& dashes) {
  if (!sheet.style.outlined_cages) return;
  for (const Area& dash : dashes.areas)
    sheet.fill(point_of(dash.top_left), point_of(dash.bottom_right), sheet.style.dashes.colour);
}

void paint(const Sheet& sheet, const primitive::Text& text) {
  constexpr float kDigitHeightPerEm = 0.72F;
  sheet.put_text(
      text.text,
      text.is_sum ? printed_sum(sheet, text.text) : sheet.printed(text.text, kDigitHeightPerEm * text.em),
      point_of(text.centre),
      text.is_sum && sheet.style.sums_in_dash_colour ? sheet.style.dashes.colour
                                                     : printed_colour(sheet, text.colour));
}

void paint_mark(const Sheet& sheet, const Mark& mark) {
  for (const Primitive& part : primitives_of(mark, sheet.content.layout.shape, mark_style_of(sheet)))
    std::visit([&](const auto& each) { paint(sheet, each); }, part);
}

// What sits on a grid line is always drawn over it.
bool is_over_lines(const Sheet& sheet, const Mark& mark) {
  const auto is_on_line = [](Spot spot) {
    return std::min(std::abs(std::remainder(spot.x, 1.0F)), std::abs(std::remainder(spot.y, 1.0F))) < 0.16F;
  };
  if (!sheet.style.clues_under_lines) return true;
  if (const auto* disc = std::get_if<mark::Disc>(&mark)) return is_on_line(disc->centre);
  if (const auto* box = std::get_if<mark::Box>(&mark)) return is_on_line(box->centre) && box->width < 1;
  if (const auto* stroke = std::get_if<mark::Stroke>(&mark))
    return stroke->spots.size() == 3 && std::ranges::all_of(stroke->spots, is_on_line);
  return true;
}

void draw_clues(const Sheet& sheet, bool over_lines) {
  const auto draw = [&](const Marks& marks) {
    for (const Mark& mark : marks) {
      if (!std::holds_alternative<mark::Cage>(mark) && is_over_lines(sheet, mark) == over_lines)
        paint_mark(sheet, mark);
    }
  };
  const Layout& layout = sheet.content.layout;
  for (const Rule& rule : layout.rules) {
    const Marks marks = rule.kind->draw(rule, layout.shape);
    if (!rule.kind->info.may_be_shaded) {
      draw(marks);
    } else if (!over_lines && sheet.style.drawn_diagonals) {
      for (const auto& [index, line] : marks_of_type<mark::Stroke>(marks)) dashed_house_line(sheet, *line);
    }
  }
  draw(sheet.content.drawing);
}

}  // namespace

void draw_clues_under_lines(const Sheet& sheet) {
  draw_clues(sheet, false);
}

void draw_clues_over_lines(const Sheet& sheet) {
  draw_clues(sheet, true);
}

void draw_cages(const Sheet& sheet) {
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(sheet.marks)) paint_mark(sheet, *cage);
}

}  // namespace lens::synth
