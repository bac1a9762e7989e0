#include "synth/page.hpp"

#include <opencv2/imgproc.hpp>

#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

cv::Mat gibberish(const Sheet& sheet, float em_cells, float length_cells, std::string_view alphabet) {
  std::string text;
  while (static_cast<float>(text.size()) * em_cells * 0.45F < length_cells) {
    text += alphabet[sheet.dice.below(alphabet.size())];
  }
  // Few distinct sizes keep the glyph cache small.
  return sheet.typeface.line(text, std::max(4, cvRound(sheet.px(em_cells) / 4) * 4));
}

void draw_surroundings(const Sheet& sheet) {
  cv::Mat& pixels = sheet.page.pixels;
  const PageStyle& style = sheet.style;
  if (style.surround) {
    const cv::Point2f gap(style.surround_gap, style.surround_gap);
    cv::Mat outside(pixels.size(), CV_8U, 255);
    outside(cv::Rect(cv::Point(sheet.at(-gap)),
                     cv::Point(sheet.at(cv::Point2f(sheet.extent(), sheet.extent()) + gap)))) = 0;
    pixels.setTo(*style.surround, outside);
  }
  if (!sheet.content.title.empty()) {
    stamp(pixels, sheet.typeface.line(sheet.content.title, cvRound(sheet.px(style.title_em))),
          sheet.at(style.title_corner), style.ink);
  }
  if (!sheet.style.body_text) return;
  const float em = sheet.dice.between(0.25F, 0.45F);
  const float gap = sheet.dice.between(0.25F, 0.7F);
  for (int row = 0; static_cast<float>(row) * em * 1.2F < sheet.extent() + Page::kMarginCells; ++row) {
    const float y = static_cast<float>(row) * em * 1.2F;
    const float x = y > sheet.extent() + gap / 2 ? 0 : sheet.extent() + gap;
    stamp(pixels, gibberish(sheet, em, sheet.extent() + 2 - x, "etaoin shrdlu "), sheet.at({x, y}),
          sheet.style.ink);
  }
}

// The other side of the sheet, mirrored: another puzzle almost in register, or text.
void draw_show_through(const Sheet& sheet) {
  Dice& dice = sheet.dice;
  cv::Mat back = cv::Mat::zeros(sheet.page.pixels.size(), CV_8U);
  if (dice.chance(0.5F)) {
    const cv::Point2f shift = dice.normal_point(sheet.style.show_through_slip);
    for (int cell = 0; cell < sheet.cell_count(); ++cell) {
      const cv::Point origin = sheet.at(sheet.corner(cell) + shift);
      cv::rectangle(back, cv::Rect(origin, cv::Size(sheet.page.cell_px + 1, sheet.page.cell_px + 1)), 200);
      if (dice.chance(0.6F)) continue;
      const cv::Mat digit = sheet.printed(std::to_string(1 + dice.below(9)), sheet.style.digit_height);
      stamp(back, digit, cv::Point(sheet.at(sheet.middle(cell) + shift)) - cv::Point(digit.size() / 2), 255);
    }
  } else {
    const float em = dice.scale_between(0.25F, 1.1F);
    for (int row = 0; static_cast<float>(row) * em * 1.3F < sheet.extent(); ++row) {
      stamp(back, gibberish(sheet, em, sheet.extent(), "etaoin SHRDLU 2745 "),
            sheet.at({0, static_cast<float>(row) * em * 1.3F}), 255);
    }
  }
  cv::flip(back, back, 1);
  cv::GaussianBlur(back, back, {}, sheet.px(dice.between(0.01F, 0.04F)));
  stamp(sheet.page.pixels, back, {}, sheet.style.ink, sheet.style.show_through);
}

void draw_givens(const Sheet& sheet) {
  const PageStyle& style = sheet.style;
  for (int cell = 0; cell < sheet.cell_count(); ++cell) {
    if (sheet.content.givens[cell] == 0) continue;
    const std::string text = sheet.label(sheet.content.givens[cell]);
    const cv::Point2f drop(0, style.on_baseline ? style.digit_height * sheet.drop_of(text) : 0);
    const cv::Point2f centre =
        sheet.middle(cell) + style.digit_shift + drop + sheet.dice.normal_point(0.008F);
    sheet.put_text(text, sheet.printed(text, style.digit_height), centre,
                   style.givens_knocked_out ? style.paper : style.given_colour.value_or(style.ink),
                   style.is_app ? 1 : sheet.dice.between(0.88F, 1));
  }
}

void draw_stains(const Sheet& sheet) {
  Dice& dice = sheet.dice;
  const int cell_px = sheet.page.cell_px;
  for (int count = cvRound(sheet.style.stains * sheet.extent() * sheet.extent()); count > 0; --count) {
    const bool is_speck = dice.chance(0.6F);
    cv::Mat mark = cv::Mat::zeros(2 * cell_px, 2 * cell_px, CV_8U);
    const cv::Point centre(cell_px, cell_px);
    const cv::Point reach = dice.normal_point(sheet.px(is_speck ? 0.02F : 0.6F));
    const int thickness = std::max(1, cvRound(sheet.px(dice.between(0.02F, 0.07F))));
    cv::line(mark, centre - reach, centre + reach, 255, thickness, cv::LINE_AA);
    const cv::Point2f place{dice.between(0, sheet.extent()), dice.between(0, sheet.extent())};
    const cv::Scalar& colour = dice.chance(0.7F) ? sheet.style.ink : sheet.style.paper;
    sheet.put(mark, place, colour, dice.between(0.08F, is_speck ? 0.9F : 0.35F));
  }
}

}  // namespace

Page print_page(const PageContent& content, const PageStyle& style, Typeface& typeface, int cell_px,
                Dice& dice) {
  Page page{.size = content.layout.size(), .cell_px = cell_px};
  const int side = (page.size + 2 * Page::kMarginCells) * cell_px;
  page.pixels = cv::Mat(side, side, CV_8UC3, style.paper);
  Marks marks = draw_rules(content.layout);
  marks.insert(marks.end(), content.drawing.begin(), content.drawing.end());
  const Sheet sheet{content, marks, style, typeface, page, dice};
  if (style.show_through > 0) draw_show_through(sheet);
  for (const auto stage :
       {draw_backgrounds, draw_surroundings, draw_clues_under_lines, draw_lines, draw_clues_over_lines,
        draw_foreign_marks, draw_cages, draw_givens, draw_players_work, draw_stains}) {
    stage(sheet);
  }
  return page;
}

}  // namespace lens::synth
