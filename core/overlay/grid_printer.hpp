#pragma once

#include "overlay/draw_list.hpp"
#include "puzzle/primitives.hpp"
#include "typeface/typeface.hpp"

namespace lens {

// Prints a shape and its marks, without digits, on a BGR picture. The picture and the typeface must outlive
// it.
class GridPrinter {
 public:
  // `origin` is where the grid's top left corner lies.
  GridPrinter(cv::Mat& pixels, const Shape& shape, cv::Point origin, int cell_px, Typeface& typeface)
      : pixels_(pixels), shape_(shape), origin_(origin), cell_px_(cell_px), typeface_(typeface) {}

  // Tentative marks are striped, but text and cages are in the colour of doubt instead.
  void print(const Marks& marks, bool is_tentative);
  void cover_with_fog(const std::vector<Cell>& cells);

 private:
  void draw_lines();
  void draw(const primitive::Line& line);
  void draw(const primitive::Figure& figure);
  void draw(const primitive::Tint& tint);
  void draw(const primitive::Dashes& dashes);
  void draw(const primitive::Text& text);
  template <typename Outlined>
  void paint(const Outlined& outlined);
  void lay_on(cv::Mat_<std::uint8_t> coverage, cv::Point top_left, Colour colour);
  void fill(const cv::Rect& area, Colour colour);

  [[nodiscard]] MarkStyle style() const;
  [[nodiscard]] cv::Point2f at(Spot spot) const;
  [[nodiscard]] cv::Rect pixels_of(const Area& area) const;
  [[nodiscard]] cv::Rect area_of(Cell cell) const;
  [[nodiscard]] float px(float cells) const { return cells * static_cast<float>(cell_px_); }
  [[nodiscard]] float cells(int pixels) const { return static_cast<float>(pixels) / px(1); }
  [[nodiscard]] int thin_px() const { return std::max(1, cell_px_ / 40); }

  cv::Mat& pixels_;
  Shape shape_;
  cv::Point origin_;
  int cell_px_;
  Typeface& typeface_;
  bool is_tentative_ = false;
};

}  // namespace lens
