#pragma once

#include "puzzle/ink_map.hpp"
#include "read/digits/small_print.hpp"
#include "read/drawing/mark_map.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// What the views so far have shown of the drawing in and around a grid.
struct DrawnClues {
  // By row and column, from the best view that looked there.
  using Print = std::map<Place, std::vector<Glyph>>;

  MarkMap map;  // the mean, in which the better views count for more
  InkMap ink;
  bool is_dark_theme = false;
  float weight = 0;
  float best_quality = 0;
  int views = 0;
  Print sums;
  Print wide_sums;  // a second look, with room for a wide typeface; only on a page of cages
  Marks sum_signs;
  Print corners;  // by the cell above and to the left
  Print margins;
  Print outer_rings;  // numbers that stand behind those of the margin
  std::array<Print, kBorderWays> borders;
};

// None where nobody has looked.
std::vector<Glyph> glyphs_at(const DrawnClues::Print& print, cv::Point cell);

// Those that stand in the cell itself, in the order of reading.
std::vector<Glyph> glyphs_within(std::vector<Glyph> glyphs, cv::Point cell);

// One thread at a time.
class DrawingReader {
 public:
  // `picture` is the frame in colour, and `pyramid` in grey.
  void add_view(const cv::Mat& picture, Pyramid& pyramid, const GridMesh& mesh, float quality,
                const RuleClues& cells, DrawnClues& clues);

 private:
  void read_outer_rings(Pyramid& pyramid, const GridMesh& mesh, cv::Point cell, DrawnClues& clues);

  MarksNetwork marks_;
  SmallPrintNetwork small_print_;
};

}  // namespace lens
