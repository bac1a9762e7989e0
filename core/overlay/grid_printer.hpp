#pragma once

#include "overlay/draw_list.hpp"
#include "puzzle/marks.hpp"
#include "typeface/typeface.hpp"

namespace lens {

// Prints a shape and its marks, without digits, on a BGR picture. The picture and the typeface must outlive
// it.
class GridPrinter {
 public:
  // `origin` is where the grid's top left corner lies.
  GridPrinter(cv::Mat& pixels, const Shape& shape, cv::Point origin, int cell_px, Typeface& typeface)
      : pixels_(pixels), shape_(shape), origin_(origin), cell_px_(cell_px), typeface_(typeface) {}

  void print(const Marks& marks);

 private:
  void draw_lines();
  void draw(const mark::Stroke& stroke);
  void draw(const mark::Disc& disc);
  void draw(const mark::Box& box);
  void draw(const mark::Cage& cage);
  void draw(const mark::Shading& shading);
  void draw(const mark::Label& label);
  // Spots joined by a line with round ends.
  void trace(const std::vector<Spot>& spots, float width_px, Colour colour);
  template <typename Distance>
  void paint(const cv::Rect2f& area, Colour colour, Distance distance);
  void fill(const cv::Rect& area, Colour colour);

  [[nodiscard]] cv::Point2f at(Spot spot) const;
  [[nodiscard]] cv::Rect area_of(Cell cell) const;
  [[nodiscard]] float px(float cells) const { return cells * static_cast<float>(cell_px_); }
  [[nodiscard]] int thin_px() const { return std::max(1, cell_px_ / 40); }

  cv::Mat& pixels_;
  Shape shape_;
  cv::Point origin_;
  int cell_px_;
  Typeface& typeface_;
};

}  // namespace lens
