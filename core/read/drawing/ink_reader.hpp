#pragma once

#include "puzzle/ink_map.hpp"
#include "vision/cells/flat_page.hpp"

namespace lens {

// Levels are those of a flat page, whose paper is at kFlatPaperLevel.
struct InkOptions {
  // How much darker than its ground faint ink is, and plain ink. A pale grey line is 35 levels darker.
  int faint_ink_levels = 9;
  int ink_levels = 55;
  // Print is never lighter than its paper, so this many times its level is glare.
  float glare_factor = 1.06F;
  // In the picture's own levels. Below this, print under a small bright spot still shows.
  double least_glare_level = 235;
  // What is darker or more coloured than the paper by this many levels, and covers a line of the grid, lies
  // on the page. Shading lies under the lines.
  int cover_levels = 22;
  // What hides print differs by this many levels from the paper just beside it.
  double edge_levels = 8;
  // A line shows where it is this share of its usual depth. With fewer than the second share of all lines
  // showing, the view is too soft for a gap to mean anything.
  float line_depth_share = 0.2F;
  float clear_line_share = 0.8F;
};

// Where a view has ink, and where it is hidden. `frame` is the size of the picture that `mesh` lies in.
InkMap read_ink(const FlatPage& flat, const GridMesh& mesh, cv::Size frame, const InkOptions& options = {});

// Takes from `view` what `pooled` has hidden, and if `is_better`, all else that `view` shows.
void pool_ink(const InkMap& view, bool is_better, InkMap& pooled);

}  // namespace lens
