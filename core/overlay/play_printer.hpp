#pragma once

#include "overlay/draw_list.hpp"
#include "puzzle/play.hpp"
#include "puzzle/puzzle.hpp"
#include "typeface/typeface.hpp"

namespace lens {

// `number` is from 1 to Play::kColourCount.
Colour highlighter(int number);
const char* highlighter_name(int number);

// Prints the player's marks and colours on a board. All that it is given must outlive it.
class PlayPrinter {
 public:
  // `origin` is where the grid's top left corner lies in `pixels`.
  PlayPrinter(cv::Mat& pixels, const Layout& layout, cv::Point origin, int cell_px, Typeface& typeface)
      : pixels_(pixels), layout_(layout), origin_(origin), cell_px_(cell_px), typeface_(typeface) {}

  // Without the entries, which are ink like any other digit.
  void print(const Play& play);
  // Tints a cell, and says why with a sign in its corner.
  void flag(Cell cell, Colour colour, const std::string& sign);

 private:
  void print_colours(Cell cell, ValueSet colours);
  void print_centre_notes(Cell cell, ValueSet values);
  void print_corner_notes(Cell cell, ValueSet values);
  // Places and sizes are shares of the cell.
  void tint(Cell cell, Colour colour, float left = 0, float right = 1);
  void write(Cell cell, const std::string& text, cv::Point2f middle, float em, Colour colour);
  [[nodiscard]] cv::Point corner_of(Cell cell) const;

  cv::Mat& pixels_;
  const Layout& layout_;
  cv::Point origin_;
  int cell_px_;
  Typeface& typeface_;
};

}  // namespace lens
