#pragma once

#include "read/drawing/mark_map.hpp"

namespace lens {

// Levels are distances between colours, with 0 to 255 in each channel.
struct StepFitOptions {
  // A stroke stands out from both of its sides by at least this much all along, and nowhere by less than this
  // share of its usual.
  float faintest_stroke = 22;
  float evenness = 0.55F;
  // A step is bare if it is nowhere farther from the ground than this, nor than this share of the page's
  // faintest stroke.
  float bare_levels = 16;
  float bare_share = 0.3F;
  // What either adds to the network's word, as a logit.
  float weight = 5;
};

// Lays each step from cell to cell over the picture. The network has learned that lines can be covered or too
// faint, and so is never quite sure; a stroke that shows all along, or bare paper, settles it. Nothing
// changes where the two disagree. `flat` is as flatten_page makes it, and `map` has its measured looks.
void fit_steps_to_ink(const cv::Mat& flat, MarkMap& map, const StepFitOptions& options = {});

}  // namespace lens
