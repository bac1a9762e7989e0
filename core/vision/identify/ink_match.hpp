#pragma once

#include <vector>

#include "vision/identify/glimpse.hpp"

namespace lens {

struct InkMatchOptions {
  // A cell has ink if its contrast is this many times that of the page's barest cells, kept between the two
  // bounds. Lower knows a page by fainter marks, and by its noise and shadows, which do not last.
  float ink_over_noise = 3;
  float faintest_ink = 0.015F;
  float plain_ink = 0.04F;
  // A cell that was bare has changed when it has this many times the least ink. Near 1, it would flicker.
  float new_ink_ratio = 2;
  // Above the first correlation a cell's ink is in place, and below the second it is amiss. The wider the
  // gap, the more often blur leaves a page undecided rather than mistaken.
  float in_place_likeness = 0.7F;
  float amiss_likeness = 0.4F;
};

struct InkMatch {
  int inked = 0;  // cells that had ink; the next two count among these
  int in_place = 0;
  int amiss = 0;
  int amiss_in_the_open = 0;  // those of them that no finger or shadow may explain
  std::vector<int> changed;   // in order
};

// Whole-cell glimpses without the grid's lines and the slope of the light.
struct PageInk {
  std::vector<CellGlimpse> cells;
  float least_contrast = 0;  // of a cell with ink
};

PageInk ink_of(const std::vector<CellGlimpse>& glimpses, const InkMatchOptions& options);

// Compares two views by whatever ink each cell had, without knowing what it means.
InkMatch match_ink(const PageInk& before, const PageInk& now, const InkMatchOptions& options);

}  // namespace lens
