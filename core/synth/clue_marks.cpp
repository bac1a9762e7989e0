// The strokes, discs and labels that the rules draw.

#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

cv::Point2f point_of(Spot spot) {
  return {spot.x, spot.y};
}

// As ink on the page's paper.
cv::Scalar printed_colour(const Sheet& sheet, Colour colour) {
  return sheet.style.paper.mul(cv::Scalar(colour.blue, colour.green, colour.red), 1.0 / 255);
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

}  // namespace

void draw_clue_strokes(const Sheet& sheet) {
  const Layout& layout = sheet.content.layout;
  for (const Rule& rule : layout.rules) {
    const Marks marks = rule.kind->draw(rule, layout.shape);
    for (const auto& [index, line] : marks_of_type<mark::Stroke>(marks)) {
      if (rule.kind->info.may_be_shaded) {
        if (sheet.style.drawn_diagonals) dashed_house_line(sheet, *line);
        continue;
      }
      for (std::size_t i = 1; i < line->spots.size(); ++i) {
        sheet.stroke(point_of(line->spots[i - 1]), point_of(line->spots[i]), line->width,
                     printed_colour(sheet, line->colour));
      }
    }
  }
}

void draw_clue_signs(const Sheet& sheet) {
  for (const auto& [index, disc] : marks_of_type<mark::Disc>(sheet.marks)) {
    const cv::Point2f centre = point_of(disc->centre);
    const float rim = disc->outline.alpha == 0 ? 0 : sheet.style.thin_line;
    if (rim > 0) sheet.stroke(centre, centre, disc->diameter + rim, printed_colour(sheet, disc->outline));
    sheet.stroke(centre, centre, disc->diameter - rim, printed_colour(sheet, disc->fill));
  }
  constexpr float kDigitHeightPerEm = 0.72F;
  for (const auto& [index, label] : marks_of_type<mark::Label>(sheet.marks)) {
    sheet.put(sheet.printed(label->text, kDigitHeightPerEm * label->height), point_of(label->centre),
              printed_colour(sheet, label->colour));
  }
}

}  // namespace lens::synth
