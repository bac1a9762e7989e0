#pragma once

#include "read/digits/pooled_odds.hpp"
#include "read/marks/rule_clues.hpp"
#include "vision/cells/print_style.hpp"
#include "vision/identify/signature.hpp"

namespace lens {

struct CellSighting {
  PooledOdds content;
  cv::Mat crop;  // from its best view; empty if it was never in view
  float crop_quality = 0;
  CellColours colours;  // in that view
};

// How the last view of a page was taken: the grounds for advice.
struct ViewConditions {
  float cell_px = 0;
  float paper = 0;     // grey level
  float contrast = 0;  // grey levels
  float sharpness = 0;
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

// What all the views of a page have shown. None of it depends on the rules.
struct Sightings {
  std::vector<CellSighting> cells;
  RuleClues clues;
  int views = 0;
  float best_view_quality = 0;
  ViewConditions conditions;
  PageSignature signature;
  PrintSighting print;
};

}  // namespace lens
