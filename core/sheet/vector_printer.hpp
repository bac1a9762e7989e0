#pragma once

#include "puzzle/primitives.hpp"
#include "puzzle/puzzle.hpp"
#include "sheet/lettering.hpp"

namespace lens {

// Prints a grid with Cairo, in whose coordinates a cell is 1 wide. `cairo` and `layout` must outlive it.
class VectorPrinter {
 public:
  VectorPrinter(cairo_t* cairo, const Layout& layout) : cairo_(cairo), layout_(layout) {}

  void print_grid(const Marks& marks, const std::vector<Cell>& fogged);
  void print_digits(const Board& board, Colour colour, bool is_bold);
  void print(const Primitive& part);

 private:
  void draw_lines();
  void draw(const primitive::Line& line);
  void draw(const primitive::Figure& figure);
  void draw(const primitive::Tint& tint);
  void draw(const primitive::Dashes& dashes);
  void draw(const primitive::Text& text);
  void use(Colour colour);
  void stroke_path(Colour colour, double width);

  cairo_t* cairo_;
  const Layout& layout_;
};

}  // namespace lens
