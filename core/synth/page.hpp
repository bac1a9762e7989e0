#pragma once

#include <array>

#include "sudoku/rules.hpp"
#include "synth/page_style.hpp"
#include "typeface/typeface.hpp"

namespace lens::synth {

// Samples of handwriting as coverage cropped to its ink, by digit.
using Handwriting = std::array<std::vector<cv::Mat>, 10>;

struct PageContent {
  Board givens;
  Board entries;                             // the player's digits; empty for none
  std::vector<int> noted;                    // cells with small pencil notes
  const Handwriting* handwriting = nullptr;  // needed for entries; without it, notes are typed
  std::string title = "SUDOKU";
  std::vector<int> regions;  // each cell's region; empty for 3x3 boxes
};

// A flat sheet with a puzzle in its middle.
struct Page {
  static constexpr int kMarginCells = 2;

  cv::Mat pixels;  // BGR
  int size = 0;
  int cell_px = 0;
};

Page print_page(const PageContent& content, const PageStyle& style, Typeface& typeface, int cell_px,
                Dice& dice);

}  // namespace lens::synth
