#pragma once

#include "puzzle/puzzle.hpp"
#include "synth/dice.hpp"

namespace lens::synth {

enum class Shading { kNone, kBoxes, kGivens, kScattered };
enum class OuterLine { kSolid, kDouble, kMissing };
// How the thin lines are drawn. Gapped ones stop short of each crossing.
enum class ThinLines { kSolid, kDotted, kGapped };
enum class Zero { kPlain, kSlashed, kDotted };
enum class NotePlaces { kKeypad, kCentre, kCorners };

// The line of a cage or a diagonal. Lengths are in cells.
struct Dashes {
  float width = 0.022F;
  float period = 0.11F;
  float duty = 0.55F;  // the inked share; 1 is a solid line
  cv::Scalar colour{48, 44, 44};
};

// How the player writes. Lengths are in cells. The defaults are a neat hand with a ballpoint.
struct Hand {
  float height = 0.68F;
  float stretch = 1;
  float slant = 0.1F;
  float pen_width = 0.05F;
  float opacity = 0.95F;
  float grain = 0.1F;        // 0..1: how patchy the stroke is
  float waywardness = 0.4F;  // as for write_with_pen
  cv::Point2f shift;
};

// How a puzzle is printed. Lengths are in cells, colours are BGR. The defaults are a clean paperback.
struct PageStyle {
  cv::Scalar paper{232, 240, 244};
  cv::Scalar ink{38, 34, 34};
  cv::Scalar line_colour{48, 44, 44};
  cv::Scalar shade{200, 205, 208};
  cv::Scalar pen{130, 60, 40};
  std::optional<cv::Scalar> given_colour;  // or else the ink
  std::optional<cv::Scalar> surround;      // of an app's window around the grid; or else the paper
  float surround_gap = 0;
  float title_em = 0.6F;
  cv::Point2f title_corner{0, -1.15F};  // its top left

  float thin_line = 0.022F;
  float box_line = 0.06F;
  float border_line = 0.075F;
  float thin_line_opacity = 1;
  ThinLines thin_lines = ThinLines::kSolid;
  float line_wobble = 0;  // how far a line that is ruled by hand strays
  OuterLine border = OuterLine::kSolid;
  float frame_gap = 0;  // to a frame around the puzzle; 0 for none
  Shading shading = Shading::kNone;
  bool givens_knocked_out = false;  // paper-coloured digits on inked cells

  float digit_height = 0.56F;
  float digit_stretch = 1;
  float digit_spread = 0;  // ink that runs outward, or is starved if negative; -1..1
  cv::Point2f digit_shift;
  bool crossed_sevens = false;
  Zero zero = Zero::kPlain;
  int pixel_rows = 0;  // of a bitmap font's digit; 0 for smooth type
  bool small_letters = false;
  bool on_baseline = false;  // or else each symbol is centred by itself

  Dashes dashes;
  bool drawn_diagonals = false;   // or else shaded
  bool coloured_regions = false;  // of a jigsaw
  bool coloured_cages = false;
  bool outlined_cages = true;
  float cage_inset = 0.1F;
  float sum_height = 0.22F;
  float sum_spread = 0;                  // on top of `digit_spread`
  cv::Point2f sum_offset{0.07F, 0.07F};  // of its top left corner from the cell's

  bool sums_on_dashes = false;  // the outline leaves no gap for them
  bool sums_in_dash_colour = false;

  bool clues_under_lines = true;
  bool square_ends = false;
  float arrowhead = 0.22F;  // its length
  bool filled_arrowheads = false;

  Hand hand;
  bool is_app = false;     // entries and notes are typed, in the colour `pen`
  float typed_spread = 0;  // on top of `digit_spread`
  NotePlaces note_places = NotePlaces::kKeypad;
  float typed_note_height = 0.19F;

  float show_through = 0;          // opacity of the print on the other side
  float show_through_slip = 0.2F;  // how far that is out of register
  float stains = 0;                // specks, creases and stray strokes per cell
  bool body_text = false;          // columns of text around the puzzle
};

// Anything from a newspaper to a phone app in its dark theme.
PageStyle random_style(const Layout& layout, Dice& dice);

}  // namespace lens::synth
