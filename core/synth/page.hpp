#pragma once

#include <map>

#include "puzzle/puzzle.hpp"
#include "synth/page_style.hpp"
#include "typeface/typeface.hpp"

namespace lens::synth {

// Samples of one hand, as coverage cropped to its ink, by character.
using Handwriting = std::map<char, std::vector<cv::Mat>>;

struct PageContent {
  Board givens;
  Board entries;                             // the player's digits; empty for none
  std::vector<int> noted;                    // cells with small notes
  std::vector<int> erased;                   // cells where something was rubbed out
  std::vector<int> struck;                   // cells with a digit that was scribbled over
  const Handwriting* handwriting = nullptr;  // what it lacks is written with made-up pen strokes
  std::string title = "SUDOKU";
  Layout layout;
  int foreign_marks = 0;             // random lines, arrows and dots that stand for no rule
  Marks drawing;                     // on top of what the rules draw
  std::map<int, std::string> notes;  // the digits of noted cells; the others get random ones
};

// Where a digit stands on a page, in cells.
struct DigitSpot {
  cv::Point2f centre;
  float height = 0;
  int digit = 0;
};

// A flat sheet with a puzzle in its middle.
struct Page {
  static constexpr int kMarginCells = 2;

  cv::Mat pixels;  // BGR
  int size = 0;
  int cell_px = 0;
  std::vector<int> marked;        // cells that a foreign mark touches
  std::vector<int> shaded;        // cells whose ground is not the paper
  std::vector<DigitSpot> digits;  // of every size
};

Page print_page(const PageContent& content, const PageStyle& style, Typeface& typeface, int cell_px,
                Dice& dice);

}  // namespace lens::synth
