#pragma once

#include "puzzle/evidence.hpp"
#include "read/digits/notes.hpp"
#include "read/digits/pooled_odds.hpp"
#include "read/drawing/drawn_clues.hpp"
#include "read/marks/rule_clues.hpp"
#include "vision/cells/print_style.hpp"
#include "vision/identify/signature.hpp"

namespace lens {

struct CellSighting {
  PooledOdds content;
  cv::Mat crop;  // from its best view; empty if it was never in view
  float crop_quality = 0;
  CellColours colours;  // in that view
  float upright = 0;    // likewise, as in CellScores
  float hidden = 1;     // the share that was covered in its clearest view
  NotesSeen notes;

  // Whether a digit in it could be other than it seems, or be missed.
  [[nodiscard]] bool is_hidden() const { return hidden > 0.04F; }
};

// How the last view of a page was taken: the grounds for advice.
struct ViewConditions {
  float cell_px = 0;
  float paper = 0;     // grey level
  float contrast = 0;  // grey levels
  float sharpness = 0;
  bool is_well_placed = true;  // every row and column of the mesh has lines, and they end with it
  // These list squares of the mesh.
  std::vector<int> out_of_view;
  std::vector<int> glaring;
  std::vector<int> covered;

  // Whether a digit in this cell could be hidden behind a finger or under glare.
  [[nodiscard]] bool hides(int cell) const {
    return std::ranges::binary_search(covered, cell) || std::ranges::binary_search(glaring, cell);
  }
};

// How the givens are printed, for the overlay to match.
struct PrintSighting {
  PrintStyle style;
  cv::Point2f line_widths;  // in the view that `style` is from
  bool is_light = false;    // on a dark ground
};

// What stands around the grid.
struct NearbyText {
  std::vector<CaptionText> captions;
  bool lacks_recogniser = false;  // there is text, but Tesseract or its data is not installed
  long sure_blocks = 0;           // how many the view that they are from had
  float worth = 0;                // that view's quality times its size; 0 until one has been looked at
};

// What all the views of a page have shown. None of it depends on the rules.
struct Sightings {
  std::vector<CellSighting> cells;  // by square of the mesh
  RuleClues clues;
  bool shares_boxes = false;  // with another grid, in the last whole view
  bool is_examined = false;   // for a drawing and words, which most pages do not need
  DrawnClues drawn;
  NearbyText text;
  std::vector<std::vector<CellSighting>>
      restored;  // the cells of the last view again; only while it is judged
  int views = 0;
  float best_view_quality = 0;
  ViewConditions conditions;
  PageSignature signature;
  PrintSighting print;

  // The shape before any regions are read.
  [[nodiscard]] Shape bare_shape() const;
  [[nodiscard]] const CellSighting& of(Cell cell) const;
  // For each square, the symbol that seems to be printed in it, or 0.
  [[nodiscard]] Board printed_symbols() const;
  // For each square, whether some view has shown all of it.
  [[nodiscard]] std::vector<bool> clear_squares() const;
};

}  // namespace lens
