#pragma once

#include <functional>

#include "synth/page.hpp"

namespace lens::synth {

// A page while it is being drawn. Positions and lengths are in cells, with (0, 0) at the grid's first corner.
struct Sheet {
  const PageContent& content;
  const Marks& marks;  // of its rules, and its own drawing
  const PageStyle& style;
  Typeface& typeface;
  Page& page;
  Dice& dice;

  [[nodiscard]] float px(float cells) const { return cells * static_cast<float>(page.cell_px); }
  [[nodiscard]] float extent() const { return static_cast<float>(page.size); }
  [[nodiscard]] int cell_count() const { return page.size * page.size; }
  [[nodiscard]] cv::Point2f at(cv::Point2f cells) const {
    return {px(cells.x + Page::kMarginCells), px(cells.y + Page::kMarginCells)};
  }
  [[nodiscard]] cv::Point2f corner(int cell) const { return cv::Point(cell % page.size, cell / page.size); }
  [[nodiscard]] cv::Point2f middle(int cell) const { return corner(cell) + cv::Point2f(0.5F, 0.5F); }

  // A rectangle with exact fractional edges.
  void fill(cv::Point2f from, cv::Point2f to, const cv::Scalar& colour, float opacity = 1) const;
  // A line with round ends, at any angle; a disc if they coincide.
  void stroke(cv::Point2f from, cv::Point2f to, float width, const cv::Scalar& colour) const;
  // The same through several points. Where it meets itself it gets no darker.
  void line(const std::vector<cv::Point2f>& points, float width, const cv::Scalar& colour,
            float opacity = 1) const;
  // Whatever lies within `reach` of `centre`, and has a negative `distance` for its offset from there.
  void blot(cv::Point2f centre, float reach, const std::function<float(cv::Point2f)>& distance,
            const cv::Scalar& colour, float opacity = 1) const;
  void put(const cv::Mat& coverage, cv::Point2f centre, const cv::Scalar& colour, float opacity = 1) const;

  // Never wider than a cell.
  [[nodiscard]] cv::Mat scaled(const cv::Mat& coverage, float height, float stretch) const;
  // Coverage of a symbol or a number in the page's font, where an 8 would be `height` high.
  [[nodiscard]] cv::Mat printed(std::string_view text, float height, float extra_spread = 0) const;
  // Puts such coverage of `text` on the page, and records where its digits are.
  void put_text(std::string_view text, const cv::Mat& coverage, cv::Point2f centre, const cv::Scalar& colour,
                float opacity = 1) const;
  // How far below the middle of an 8 that of `text` lies when both stand on one line, in heights of the 8.
  [[nodiscard]] float drop_of(std::string_view text) const;
  // How `value` is spelled on this page.
  [[nodiscard]] std::string label(int value) const;
};

// Grows (positive) or thins (negative) strokes by `pixels`.
cv::Mat spread(const cv::Mat& coverage, float pixels);

// The stages of printing.
void draw_backgrounds(const Sheet& sheet);
void draw_foreign_marks(const Sheet& sheet);
void draw_lines(const Sheet& sheet);
void draw_clues_under_lines(const Sheet& sheet);
void draw_clues_over_lines(const Sheet& sheet);
void draw_cages(const Sheet& sheet);
void draw_players_work(const Sheet& sheet);

}  // namespace lens::synth
