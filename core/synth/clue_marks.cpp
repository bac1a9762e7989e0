// The strokes, discs, boxes and labels of clues.

#include <numbers>

#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

cv::Point2f point_of(Spot spot) {
  return {spot.x, spot.y};
}

// White is the page's paper and black its ink, in a dark theme too.
cv::Scalar printed_colour(const Sheet& sheet, Colour colour) {
  const cv::Scalar light(colour.blue, colour.green, colour.red);
  return sheet.style.ink + (sheet.style.paper - sheet.style.ink).mul(light, 1.0 / 255);
}

float opacity_of(Colour colour) {
  return static_cast<float>(colour.alpha) / 255;
}

// A line that only marks a house is in the page's own manner.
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

void paint(const Sheet& sheet, const mark::Box& box) {
  const float radians = box.degrees * std::numbers::pi_v<float> / 180;
  const cv::Point2f along(std::cos(radians), std::sin(radians));
  const float corner = box.has_round_ends ? std::min(box.width, box.height) / 2 : 0;
  const auto distance = [&](cv::Point2f offset) {
    const float x = std::abs(offset.dot(along)) - box.width / 2 + corner;
    const float y = std::abs(offset.x * along.y - offset.y * along.x) - box.height / 2 + corner;
    return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - corner;
  };
  const cv::Point2f centre = point_of(box.centre);
  const float reach = std::hypot(box.width, box.height) / 2 + box.outline_width;
  if (box.fill.alpha > 0)
    sheet.blot(centre, reach, distance, printed_colour(sheet, box.fill), opacity_of(box.fill));
  if (box.outline.alpha == 0) return;
  sheet.blot(
      centre, reach, [&](cv::Point2f offset) { return std::abs(distance(offset)) - box.outline_width / 2; },
      printed_colour(sheet, box.outline), opacity_of(box.outline));
}

void paint(const Sheet& sheet, const mark::Disc& disc) {
  paint(sheet, mark::Box{disc.centre, disc.diameter, disc.diameter, disc.fill, disc.outline,
                         disc.outline_width, 0, true});
}

void paint(const Sheet& sheet, const mark::Stroke& stroke) {
  std::vector<cv::Point2f> points(stroke.spots.size());
  std::ranges::transform(stroke.spots, points.begin(), point_of);
  const cv::Scalar colour = printed_colour(sheet, stroke.colour);
  const cv::Point2f tip = points.back();
  const cv::Point2f last = tip - points[points.size() - 2];
  const cv::Point2f way = last / (cv::norm(last) + 1e-6);
  const bool is_short = points.size() == 2 && cv::norm(last) < 0.45;
  const float head = sheet.style.arrowhead * (is_short ? 0.5F : 1);
  if (stroke.has_arrowhead) {
    const cv::Point2f side = cv::Point2f(-way.y, way.x) * (sheet.style.filled_arrowheads ? 0.5 : 0.75);
    points.insert(points.end(), {tip + (side - way) * head, tip, tip - (side + way) * head});
  }
  sheet.line(points, stroke.width, colour, opacity_of(stroke.colour));
  if (stroke.has_arrowhead && sheet.style.filled_arrowheads) {
    const auto distance = [&](cv::Point2f offset) {
      const float back = -offset.dot(way);
      return std::max(back - head, std::abs(offset.x * way.y - offset.y * way.x) - back / 2);
    };
    sheet.blot(tip, 1.2F * head, distance, colour, opacity_of(stroke.colour));
  }
  if (!stroke.has_arrowhead && sheet.style.square_ends && stroke.colour.alpha == 255) {
    paint(sheet, mark::Box{.centre = stroke.spots.back(),
                           .width = stroke.width,
                           .height = stroke.width,
                           .fill = stroke.colour,
                           .degrees = cv::fastAtan2(way.y, way.x)});
  }
}

void paint(const Sheet& sheet, const mark::Label& label) {
  constexpr float kDigitHeightPerEm = 0.72F;
  const std::string_view text = label.text;
  float y = label.centre.y - label.height * static_cast<float>(std::ranges::count(text, '\n')) / 2;
  for (std::size_t start = 0; start < text.size(); y += label.height) {
    const std::string_view row = text.substr(start, text.find('\n', start) - start);
    if (row.find_first_not_of(' ') != std::string_view::npos)
      sheet.put_text(row, sheet.printed(row, kDigitHeightPerEm * label.height), {label.centre.x, y},
                     printed_colour(sheet, label.colour));
    start += row.size() + 1;
  }
}

// Cages and shading have stages of their own.
void paint(const Sheet& /*sheet*/, const mark::Cage& /*cage*/) {}
void paint(const Sheet& /*sheet*/, const mark::Shading& /*shading*/) {}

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
      if (is_over_lines(sheet, mark) == over_lines)
        std::visit([&](const auto& each) { paint(sheet, each); }, mark);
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

}  // namespace lens::synth
