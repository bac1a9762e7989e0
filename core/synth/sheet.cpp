#include "synth/sheet.hpp"

#include "vision/imgproc.hpp"

namespace lens::synth {
namespace {

constexpr int kGlyphEmPx = 96;

cv::Rect pixels_around(const cv::Rect2f& exact) {
  return {cv::Point(cvFloor(exact.x), cvFloor(exact.y)),
          cv::Point(cvCeil(exact.br().x), cvCeil(exact.br().y))};
}

void mark_zero(Zero zero, cv::Mat& glyph) {
  const int stem = std::max(2, cv::countNonZero(glyph.row(glyph.rows / 2)) / 3);
  if (zero == Zero::kDotted) cv::circle(glyph, glyph.size() / 2, stem, 255, cv::FILLED, cv::LINE_AA);
  if (zero == Zero::kSlashed)
    cv::line(glyph, {glyph.cols / 6, glyph.rows * 5 / 6}, {glyph.cols * 5 / 6, glyph.rows / 6}, 255, stem,
             cv::LINE_AA);
}

cv::Mat pixelated(const cv::Mat& glyph, int rows) {
  cv::Mat coarse;
  cv::resize(glyph, coarse, {std::max(1, (glyph.cols * rows + glyph.rows / 2) / glyph.rows), rows}, 0, 0,
             cv::INTER_AREA);
  cv::normalize(coarse, coarse, 255, 0, cv::NORM_INF);
  cv::Mat blocks;
  cv::resize(coarse > 95, blocks, glyph.size(), 0, 0, cv::INTER_NEAREST);
  return blocks;
}

}  // namespace

cv::Mat spread(const cv::Mat& coverage, float pixels) {
  const int rim = 1 + cvCeil(std::max(pixels, 1.0F));
  cv::Mat result;
  cv::copyMakeBorder(coverage, result, rim, rim, rim, rim, cv::BORDER_CONSTANT, 0);
  for (int step = 0; step < cvCeil(std::abs(pixels)); ++step) {
    const float share = std::min(std::abs(pixels) - static_cast<float>(step), 1.0F);
    cv::Mat changed;
    cv::morphologyEx(result, changed, pixels > 0 ? cv::MORPH_DILATE : cv::MORPH_ERODE, cv::Mat());
    cv::addWeighted(result, 1 - share, changed, share, 0, result);
  }
  return result;
}

void Sheet::fill(cv::Point2f from, cv::Point2f to, const cv::Scalar& colour, float opacity) const {
  const cv::Rect2f exact(at(from), at(to));
  const cv::Rect whole = pixels_around(exact);
  cv::Mat coverage(whole.size(), CV_8U);
  for (int y = 0; y < whole.height; ++y) {
    for (int x = 0; x < whole.width; ++x) {
      const cv::Rect2f pixel = cv::Rect(whole.x + x, whole.y + y, 1, 1);
      coverage.at<uchar>(y, x) = cv::saturate_cast<uchar>(255 * (pixel & exact).area());
    }
  }
  stamp(page.pixels, coverage, whole.tl(), colour, opacity);
}

void Sheet::stroke(cv::Point2f from, cv::Point2f to, float width, const cv::Scalar& colour) const {
  line({from, to}, width, colour);
}

void Sheet::line(const std::vector<cv::Point2f>& points, float width, const cv::Scalar& colour,
                 float opacity) const {
  const float radius = px(width) / 2;
  const auto around = [&](std::size_t i) {
    return pixels_around(cv::Rect2f(at(points[i - 1]), at(points[i])) - cv::Point2f(radius + 1, radius + 1) +
                         cv::Size2f(2 * radius + 2, 2 * radius + 2));
  };
  cv::Rect whole;
  for (std::size_t i = 1; i < points.size(); ++i) whole |= around(i);
  cv::Mat coverage = cv::Mat::zeros(whole.size(), CV_8U);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const cv::Point2f start = at(points[i - 1]);
    const cv::Point2f along = at(points[i]) - start;
    const cv::Rect part = around(i);
    for (int y = part.y; y < part.br().y; ++y) {
      for (int x = part.x; x < part.br().x; ++x) {
        const cv::Point2f pixel = cv::Point2f(cv::Point(x, y)) + cv::Point2f(0.5F, 0.5F) - start;
        const float share = std::clamp(pixel.dot(along) / (along.dot(along) + 1e-6F), 0.0F, 1.0F);
        const cv::Point2f gap = pixel - along * share;
        auto& covered = coverage.at<uchar>(y - whole.y, x - whole.x);
        covered =
            std::max(covered, cv::saturate_cast<uchar>(255 * (radius + 0.5F - std::sqrt(gap.dot(gap)))));
      }
    }
  }
  stamp(page.pixels, coverage, whole.tl(), colour, opacity);
}

void Sheet::blot(cv::Point2f centre, float reach, const std::function<float(cv::Point2f)>& distance,
                 const cv::Scalar& colour, float opacity) const {
  const cv::Point2f half(reach + 0.05F, reach + 0.05F);
  const cv::Rect whole = pixels_around({at(centre - half), at(centre + half)});
  cv::Mat coverage(whole.size(), CV_8U);
  for (int y = 0; y < whole.height; ++y) {
    for (int x = 0; x < whole.width; ++x) {
      const cv::Point2f pixel = cv::Point2f(whole.tl() + cv::Point(x, y)) + cv::Point2f(0.5F, 0.5F);
      coverage.at<uchar>(y, x) =
          cv::saturate_cast<uchar>(255 * (0.5F - px(distance((pixel - at(centre)) / px(1)))));
    }
  }
  stamp(page.pixels, coverage, whole.tl(), colour, opacity);
}

void Sheet::put(const cv::Mat& coverage, cv::Point2f centre, const cv::Scalar& colour, float opacity) const {
  stamp(page.pixels, coverage, at(centre) - cv::Point2f(cv::Point(coverage.size())) / 2, colour, opacity);
}

cv::Mat Sheet::scaled(const cv::Mat& coverage, float height, float stretch) const {
  const float scale = px(height) / static_cast<float>(coverage.rows);
  const float width = std::min(static_cast<float>(coverage.cols) * scale * stretch, px(0.9F));
  cv::Mat result;
  cv::resize(coverage, result, {std::max(1, cvRound(width)), std::max(1, cvRound(px(height)))}, 0, 0,
             scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
  return result;
}

cv::Mat Sheet::printed(std::string_view text, float height, float extra_spread) const {
  cv::Mat glyph = typeface.line(text, kGlyphEmPx);
  glyph = glyph(cv::boundingRect(glyph));
  if (text == "7" && style.crossed_sevens) {
    const int bar = std::max(2, cv::countNonZero(glyph.row(glyph.rows / 2)) * 2 / 3);
    cv::line(glyph, {glyph.cols / 5, glyph.rows / 2}, {glyph.cols, glyph.rows / 2}, 255, bar, cv::LINE_AA);
  }
  if (text == "0") mark_zero(style.zero, glyph);
  if (style.pixel_rows > 0) glyph = pixelated(glyph, style.pixel_rows);
  // Small letters and old-style figures differ in height, and keep doing so.
  const auto share =
      static_cast<float>(glyph.rows + 4) / static_cast<float>(typeface.symbol('8', kGlyphEmPx).rows);
  return scaled(spread(glyph.clone(), style.digit_spread + extra_spread), height * std::min(share, 1.15F),
                style.digit_stretch);
}

void Sheet::put_text(std::string_view text, const cv::Mat& coverage, cv::Point2f centre,
                     const cv::Scalar& colour, float opacity) const {
  put(coverage, centre, colour, opacity);
  const auto advance = [&](std::size_t count) {
    return static_cast<float>(typeface.width(text.substr(0, count), kGlyphEmPx) -
                              typeface.width("", kGlyphEmPx));
  };
  const cv::Point2f size = cv::Point2f(cv::Point(coverage.size())) / px(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] < '0' || text[i] > '9') continue;
    const float share = (advance(i) + advance(i + 1)) / (2 * advance(text.size()));
    page.digits.push_back({centre + cv::Point2f((share - 0.5F) * size.x, 0), size.y, text[i] - '0'});
  }
}

float Sheet::drop_of(std::string_view text) const {
  const cv::Rect own = cv::boundingRect(typeface.line(text, kGlyphEmPx));
  const cv::Rect eight = cv::boundingRect(typeface.line("8", kGlyphEmPx));
  return static_cast<float>(own.y + own.br().y - eight.y - eight.br().y) /
         static_cast<float>(2 * eight.height);
}

std::string Sheet::label(int value) const {
  const std::string text = label_of(value, content.layout.alphabet);
  return style.small_letters ? cv::toLowerCase(text) : text;
}

}  // namespace lens::synth
