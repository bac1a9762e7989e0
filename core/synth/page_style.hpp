#pragma once

#include "synth/dice.hpp"

namespace lens::synth {

enum class Shading { kNone, kBoxes, kGivens, kScattered };
enum class Border { kSolid, kDouble, kMissing };

// How a puzzle is printed. Lengths are in cells, colours are BGR. The defaults are a clean paperback.
struct PageStyle {
  cv::Scalar paper{232, 240, 244};
  cv::Scalar ink{38, 34, 34};
  cv::Scalar line_colour{48, 44, 44};
  cv::Scalar shade{200, 205, 208};
  cv::Scalar pen{130, 60, 40};

  float thin_line = 0.022F;
  float box_line = 0.06F;
  float border_line = 0.075F;
  float thin_line_opacity = 1;
  bool dotted_lines = false;
  Border border = Border::kSolid;
  float frame_gap = 0;  // to a frame around the puzzle; 0 for none
  Shading shading = Shading::kNone;
  bool givens_knocked_out = false;  // paper-coloured digits on inked cells

  float digit_height = 0.56F;
  float digit_stretch = 1;
  float digit_spread = 0;  // ink that runs outward, or is starved if negative; -1..1
  cv::Point2f digit_shift;
  bool crossed_sevens = false;

  float show_through = 0;  // opacity of the print on the other side
  float stains = 0;        // specks, creases and stray strokes per cell
  bool body_text = false;  // columns of text around the puzzle
};

// Anything from a newspaper to a phone app in its dark theme.
PageStyle random_style(Dice& dice);

}  // namespace lens::synth
