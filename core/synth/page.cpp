#include "synth/page.hpp"

#include <opencv2/imgproc.hpp>

namespace lens::synth {
namespace {

constexpr int kGlyphEmPx = 96;

// Grows (positive) or thins (negative) strokes by up to a pixel of the coverage.
cv::Mat spread(const cv::Mat& coverage, float amount) {
  cv::Mat padded;
  cv::copyMakeBorder(coverage, padded, 2, 2, 2, 2, cv::BORDER_CONSTANT, 0);
  cv::Mat changed;
  cv::morphologyEx(padded, changed, amount > 0 ? cv::MORPH_DILATE : cv::MORPH_ERODE, cv::Mat());
  cv::addWeighted(padded, 1 - std::abs(amount), changed, std::abs(amount), 0, padded);
  return padded;
}

// Draws on a page in cell coordinates, with (0, 0) at the grid's first corner.
class Printer {
 public:
  Printer(const PageContent& content, const PageStyle& style, Typeface& typeface, Page& page, Dice& dice)
      : content_(content), style_(style), typeface_(typeface), page_(page), dice_(dice) {}

  void print() {
    if (style_.show_through > 0) show_through();
    shade_cells();
    surroundings();
    lines();
    for (int cell = 0; cell < std::ssize(content_.givens); ++cell) {
      if (content_.givens[cell] != 0) given(cell);
      if (!content_.entries.empty() && content_.entries[cell] != 0) entry(cell);
    }
    for (const int cell : content_.noted) notes(cell);
    stains();
  }

 private:
  [[nodiscard]] float px(float cells) const { return cells * static_cast<float>(page_.cell_px); }
  [[nodiscard]] float extent() const { return static_cast<float>(page_.size); }
  [[nodiscard]] cv::Point2f at(cv::Point2f cells) const {
    return {px(cells.x + Page::kMarginCells), px(cells.y + Page::kMarginCells)};
  }
  [[nodiscard]] cv::Point2f corner(int cell) const { return cv::Point(cell % page_.size, cell / page_.size); }
  [[nodiscard]] cv::Point2f middle(int cell) const { return corner(cell) + cv::Point2f(0.5F, 0.5F); }
  [[nodiscard]] int region(int x, int y) const {
    return content_.regions.empty() ? y / 3 * 3 + x / 3 : content_.regions[y * page_.size + x];
  }

  // A rectangle with exact fractional edges.
  void fill(cv::Point2f from, cv::Point2f to, const cv::Scalar& colour, float opacity = 1) {
    const cv::Rect2f exact(at(from), at(to));
    const cv::Rect whole(cv::Point(cvFloor(exact.x), cvFloor(exact.y)),
                         cv::Point(cvCeil(exact.br().x), cvCeil(exact.br().y)));
    cv::Mat coverage(whole.size(), CV_8U);
    for (int y = 0; y < whole.height; ++y) {
      for (int x = 0; x < whole.width; ++x) {
        const cv::Rect2f pixel = cv::Rect(whole.x + x, whole.y + y, 1, 1);
        coverage.at<uchar>(y, x) = cv::saturate_cast<uchar>(255 * (pixel & exact).area());
      }
    }
    stamp(page_.pixels, coverage, whole.tl(), colour, opacity);
  }

  void rule(cv::Point2f from, cv::Point2f to, float width, float opacity = 1) {
    const cv::Point2f half(width / 2, width / 2);
    fill(from - half, to + half, style_.line_colour, opacity);
  }

  void outline(float gap, float width) {
    const float far = extent() + gap;
    rule({-gap, -gap}, {far, -gap}, width);
    rule({-gap, far}, {far, far}, width);
    rule({-gap, -gap}, {-gap, far}, width);
    rule({far, -gap}, {far, far}, width);
  }

  void side(cv::Point2f from, cv::Point2f along, bool parts_regions) {
    if (parts_regions) return rule(from, from + along, style_.box_line);
    if (!style_.dotted_lines) return rule(from, from + along, style_.thin_line, style_.thin_line_opacity);
    for (int dot = 0; dot < 8; ++dot) {
      const cv::Point2f start = from + along * (dot / 8.0);
      rule(start, start + along * 0.035, style_.thin_line * 1.3F);
    }
  }

  void lines() {
    for (int y = 0; y < page_.size; ++y) {
      for (int x = 0; x < page_.size; ++x) {
        if (x > 0) side(cv::Point(x, y), {0, 1}, region(x, y) != region(x - 1, y));
        if (y > 0) side(cv::Point(x, y), {1, 0}, region(x, y) != region(x, y - 1));
      }
    }
    if (style_.border == Border::kSolid) outline(0, style_.border_line);
    if (style_.border == Border::kDouble) {
      outline(0, style_.thin_line * 1.5F);
      outline(0.12F, style_.thin_line * 1.5F);
    }
    if (style_.frame_gap > 0) outline(style_.frame_gap, style_.box_line);
  }

  void shade_cells() {
    for (int cell = 0; cell < std::ssize(content_.givens); ++cell) {
      const bool is_given = content_.givens[cell] != 0;
      const bool knocked_out = is_given && style_.givens_knocked_out;
      if (knocked_out || (style_.shading == Shading::kGivens && is_given) ||
          (style_.shading == Shading::kBoxes && region(cell % page_.size, cell / page_.size) % 2 == 0) ||
          (style_.shading == Shading::kScattered && dice_.chance(0.25F))) {
        page_.pixels(cv::Rect(at(corner(cell)), cv::Size(page_.cell_px, page_.cell_px))) =
            knocked_out ? style_.ink : style_.shade;
      }
    }
  }

  cv::Mat gibberish(float em_cells, float length_cells, std::string_view alphabet) {
    std::string text;
    while (static_cast<float>(text.size()) * em_cells * 0.45F < length_cells) {
      text += alphabet[dice_.below(alphabet.size())];
    }
    // Few distinct sizes keep the glyph cache small.
    return typeface_.line(text, std::max(4, cvRound(px(em_cells) / 4) * 4));
  }

  void surroundings() {
    if (!content_.title.empty()) {
      stamp(page_.pixels, typeface_.line(content_.title, cvRound(px(0.6F))), at({0, -1.15F}), style_.ink);
    }
    if (!style_.body_text) return;
    const float em = dice_.between(0.25F, 0.45F);
    const float gap = dice_.between(0.25F, 0.7F);
    for (int row = 0; static_cast<float>(row) * em * 1.2F < extent() + Page::kMarginCells; ++row) {
      const float y = static_cast<float>(row) * em * 1.2F;
      const float x = y > extent() + gap / 2 ? 0 : extent() + gap;
      stamp(page_.pixels, gibberish(em, extent() + 2 - x, "etaoin shrdlu "), at({x, y}), style_.ink);
    }
  }

  // The other side of the sheet, mirrored: another puzzle almost in register, or text.
  void show_through() {
    cv::Mat back = cv::Mat::zeros(page_.pixels.size(), CV_8U);
    if (dice_.chance(0.5F)) {
      const cv::Point2f shift = dice_.normal_point(0.2F);
      for (int cell = 0; cell < std::ssize(content_.givens); ++cell) {
        const cv::Point origin = at(corner(cell) + shift);
        cv::rectangle(back, cv::Rect(origin, cv::Size(page_.cell_px + 1, page_.cell_px + 1)), 200);
        if (dice_.chance(0.6F)) continue;
        const cv::Mat digit = printed_digit(1 + dice_.below(9), style_.digit_height);
        stamp(back, digit, cv::Point(at(middle(cell) + shift)) - cv::Point(digit.size() / 2), 255);
      }
    } else {
      const float em = dice_.scale_between(0.25F, 1.1F);
      for (int row = 0; static_cast<float>(row) * em * 1.3F < extent(); ++row) {
        stamp(back, gibberish(em, extent(), "etaoin SHRDLU 2745 "),
              at({0, static_cast<float>(row) * em * 1.3F}), 255);
      }
    }
    cv::flip(back, back, 1);
    cv::GaussianBlur(back, back, {}, px(dice_.between(0.01F, 0.04F)));
    stamp(page_.pixels, back, {}, style_.ink, style_.show_through);
  }

  [[nodiscard]] cv::Mat scaled(const cv::Mat& coverage, float height, float stretch) const {
    const float scale = px(height) / static_cast<float>(coverage.rows);
    const float width = std::min(static_cast<float>(coverage.cols) * scale * stretch, px(0.9F));
    cv::Mat result;
    cv::resize(coverage, result, {std::max(1, cvRound(width)), std::max(1, cvRound(px(height)))}, 0, 0,
               scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
  }

  cv::Mat printed_digit(int value, float height) {
    cv::Mat glyph = typeface_.symbol(symbol_of(value), kGlyphEmPx).clone();
    if (value == 7 && style_.crossed_sevens) {
      const int stroke = std::max(2, cv::countNonZero(glyph.row(glyph.rows / 2)) * 2 / 3);
      cv::line(glyph, {glyph.cols / 5, glyph.rows / 2}, {glyph.cols, glyph.rows / 2}, 255, stroke,
               cv::LINE_AA);
    }
    // Old-style figures differ in height, and keep doing so.
    const auto share =
        static_cast<float>(glyph.rows + 4) / static_cast<float>(typeface_.symbol('8', kGlyphEmPx).rows);
    return scaled(spread(glyph, style_.digit_spread), height * std::min(share, 1.15F), style_.digit_stretch);
  }

  cv::Mat written_digit(int value, float height) {
    const auto& samples = (*content_.handwriting)[value];
    const cv::Mat sample = spread(samples[dice_.below(samples.size())], dice_.between(-0.5F, 0.9F));
    const float slant = dice_.normal(0.12F);
    const auto rows = static_cast<float>(sample.rows);
    cv::Mat slanted;
    cv::warpAffine(sample, slanted, cv::Matx23f(1, slant, std::max(0.0F, -slant * rows), 0, 1, 0),
                   {sample.cols + cvCeil(std::abs(slant) * rows), sample.rows});
    return scaled(slanted, height, dice_.scale_between(0.8F, 1.25F));
  }

  void put(const cv::Mat& coverage, cv::Point2f centre, const cv::Scalar& colour, float opacity = 1) {
    stamp(page_.pixels, coverage, at(centre) - cv::Point2f(cv::Point(coverage.size())) / 2, colour, opacity);
  }

  void given(int cell) {
    put(printed_digit(content_.givens[cell], style_.digit_height),
        middle(cell) + style_.digit_shift + dice_.normal_point(0.008F),
        style_.givens_knocked_out ? style_.paper : style_.ink, dice_.between(0.88F, 1));
  }

  void entry(int cell) {
    const float height = dice_.between(0.5F, 0.92F);
    const cv::Mat digit = written_digit(content_.entries[cell], height);
    const cv::Point2f centre = middle(cell) + dice_.normal_point(0.06F);
    put(digit, centre, style_.pen, dice_.between(0.7F, 1));
  }

  void notes(int cell) {
    const bool typed = content_.handwriting == nullptr;
    for (int count = 1 + dice_.below(4); count > 0; --count) {
      const int value = 1 + dice_.below(9);
      const cv::Point place((value - 1) % 3 - 1, (value - 1) / 3 - 1);
      if (typed) {
        put(printed_digit(value, 0.19F), middle(cell) + cv::Point2f(place) * 0.29F, style_.ink, 0.75F);
        continue;
      }
      const cv::Mat digit = written_digit(value, dice_.between(0.2F, 0.34F));
      const cv::Point2f offset{dice_.between(-0.33F, 0.33F), dice_.chance(0.7F) ? -0.28F : 0.28F};
      put(digit, middle(cell) + offset, style_.pen, dice_.between(0.6F, 1));
    }
  }

  void stains() {
    for (int count = cvRound(style_.stains * extent() * extent()); count > 0; --count) {
      const bool is_speck = dice_.chance(0.6F);
      cv::Mat mark = cv::Mat::zeros(2 * page_.cell_px, 2 * page_.cell_px, CV_8U);
      const cv::Point centre(page_.cell_px, page_.cell_px);
      const cv::Point reach = dice_.normal_point(px(is_speck ? 0.02F : 0.6F));
      const int thickness = std::max(1, cvRound(px(dice_.between(0.02F, 0.07F))));
      cv::line(mark, centre - reach, centre + reach, 255, thickness, cv::LINE_AA);
      const cv::Point2f place{dice_.between(0, extent()), dice_.between(0, extent())};
      const cv::Scalar& colour = dice_.chance(0.7F) ? style_.ink : style_.paper;
      put(mark, place, colour, dice_.between(0.08F, is_speck ? 0.9F : 0.35F));
    }
  }

  const PageContent& content_;
  const PageStyle& style_;
  Typeface& typeface_;
  Page& page_;
  Dice& dice_;
};

}  // namespace

Page print_page(const PageContent& content, const PageStyle& style, Typeface& typeface, int cell_px,
                Dice& dice) {
  Page page{.size = cvRound(std::sqrt(content.givens.size())), .cell_px = cell_px};
  const int side = (page.size + 2 * Page::kMarginCells) * cell_px;
  page.pixels = cv::Mat(side, side, CV_8UC3, style.paper);
  Printer(content, style, typeface, page, dice).print();
  return page;
}

}  // namespace lens::synth
