#pragma once

#include "puzzle/puzzle.hpp"
#include "sheet/lettering.hpp"

namespace lens {

// Prints a grid with Cairo, in whose coordinates a cell is 1 wide. `cairo` and `layout` must outlive it.
class VectorPrinter {
 public:
  VectorPrinter(cairo_t* cairo, const Layout& layout) : cairo_(cairo), layout_(layout) {}

  void print_grid(const Marks& marks);
  void print_digits(const Board& board, Colour colour, bool is_bold);

 private:
  void draw_lines();
  void draw(const mark::Stroke& stroke);
  void draw(const mark::Disc& disc);
  void draw(const mark::Box& box);
  void draw(const mark::Cage& cage);
  void draw(const mark::Shading& shading);
  void draw(const mark::Label& label);
  void use(Colour colour);
  void stroke_path(Colour colour, double width);

  cairo_t* cairo_;
  const Layout& layout_;
};

}  // namespace lens
