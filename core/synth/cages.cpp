// The dashed outlines and sums of cages.

#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

// `from` and `to` differ in one coordinate. Dashes that touch `spared` are left out.
void dashed(const Sheet& sheet, cv::Point2f from, cv::Point2f to, const cv::Rect2f& spared) {
  const Dashes& dashes = sheet.style.dashes;
  const auto length = static_cast<float>(cv::norm(to - from));
  const cv::Point2f along = (to - from) / length;
  const cv::Point2f half_width = cv::Point2f(std::abs(along.y), std::abs(along.x)) * (dashes.width / 2);
  const float phase = sheet.dice.between(0, dashes.period);
  for (int dash = 0; static_cast<float>(dash) * dashes.period - phase < length; ++dash) {
    const float start = static_cast<float>(dash) * dashes.period - phase;
    const float end = std::min(start + dashes.period * dashes.duty, length);
    const cv::Rect2f area(from + along * std::max(start, 0.0F) - half_width, from + along * end + half_width);
    if (end > 0 && (area & spared).empty()) sheet.fill(area.tl(), area.br(), dashes.colour);
  }
}

void outline_cage(const Sheet& sheet, const mark::Cage& cage, const cv::Rect2f& spared) {
  const int size = sheet.page.size;
  const auto inside = [&](cv::Point at) {
    return cv::Rect(0, 0, size, size).contains(at) &&
           std::ranges::binary_search(cage.cells, at.y * size + at.x);
  };
  const float inset = sheet.style.cage_inset;
  for (const int cell : cage.cells) {
    const cv::Point at = sheet.corner(cell);
    for (const cv::Point out : {cv::Point(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      if (inside(at + out)) continue;
      // An end turns inward, runs on into the next cell, or goes round an inner corner.
      const auto end = [&](cv::Point along) {
        const float overshoot = !inside(at + along) ? -inset : inside(at + along + out) ? inset : 0;
        return sheet.middle(cell) + cv::Point2f(out) * (0.5F - inset) +
               cv::Point2f(along) * (0.5F + overshoot);
      };
      dashed(sheet, end({out.y, -out.x}), end({-out.y, out.x}), spared);
    }
  }
}

}  // namespace

void draw_cages(const Sheet& sheet) {
  const PageStyle& style = sheet.style;
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(sheet.marks)) {
    cv::Rect2f spared;
    if (!cage->label.empty()) {
      const cv::Mat sum = sheet.printed(cage->label, style.sum_height, style.sum_spread);
      const cv::Point2f size = cv::Point2f(cv::Point(sum.size())) / sheet.px(1);
      const cv::Point2f start = sheet.corner(cage->cells.front()) + style.sum_offset;
      sheet.put_text(cage->label, sum, start + size / 2, style.ink);
      spared = {start - cv::Point2f(0.01F, 0.01F), start + size + cv::Point2f(0.01F, 0.01F)};
    }
    if (style.outlined_cages) outline_cage(sheet, *cage, spared);
  }
}

}  // namespace lens::synth
