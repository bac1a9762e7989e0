#pragma once

#include "read/drawing/drawn_clues.hpp"
#include "read/drawing/options.hpp"
#include "read/marks/page_marks.hpp"

namespace lens {

struct PageDrawing {
  Shape shape;
  std::vector<MarkChoice> choices;
};

// All that is drawn in and around a grid, by the marks network and by what `page` adds to it.
PageDrawing read_drawing(DrawnClues drawn, const RuleClues& cells, const PageMarks& page,
                         const DrawingOptions& options, const RegionOptions& region_options);

}  // namespace lens
