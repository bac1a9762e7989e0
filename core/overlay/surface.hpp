#pragma once

#include "overlay/draw_list.hpp"
#include "overlay/guidance.hpp"

namespace lens {

// A grid to draw on: the page in a frame, or the clean board.
struct Surface {
  const Layout& layout;
  const GridMesh& mesh;                 // in the draw list's coordinates
  const std::vector<CellPaper>& paper;  // by square of the mesh
  PrintStyle print;
  cv::Point2f blur;  // see render_digit_atlas
  bool is_dark = false;
  float opacity = 1;

  [[nodiscard]] const CellPaper& paper_of(Cell cell) const { return paper[layout.shape.square_of(cell)]; }
};

// How ink changes a pixel; see InkedCell.
struct Dye {
  cv::Vec3f keep;
  cv::Vec3f add;

  // Filters the paper's light, or on a dark screen gives off a pale version of the colour.
  static Dye ink(Colour colour, bool on_dark);
  // A highlighter: the print shows through it.
  static Dye wash(Colour colour, bool on_dark);
  static Dye opaque(Colour colour);
};

Colour colour_of(Pen pen);

// The side of a tile that is drawn on `share` of a cell's width.
int tile_px_for(const Surface& surface, float share = 1);

// Every symbol of the layout, so that value v is tile v - 1.
std::vector<std::string> labels_of(const Layout& layout);

// A tile over `part` of a cell, which runs from 0 to 1 each way.
InkedCell inked_cell(const Surface& surface, int cell, int tile, const Dye& dye,
                     const cv::Rect2f& part = {0, 0, 1, 1});

// The same, but not kept off the strokes of a dark or coloured pen.
InkedCell over_writing(InkedCell cell);

// The same in italics, which tells the player's digits from ours without colour.
InkedCell slanted(InkedCell cell);

// From a place in a cell, 0 to 1 each way, to page coordinates.
cv::Point2f on_page(const Layout& layout, int cell, cv::Point2f place);

}  // namespace lens
