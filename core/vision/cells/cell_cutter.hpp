#pragma once

#include "vision/mesh.hpp"
#include "vision/pyramid.hpp"

namespace lens {

// The side of a cell's crop. The networks are trained on crops from this code, so a change here needs
// new models. That is why the cutter has no options.
constexpr int kCropPx = 32;
constexpr int kCloseCropPx = 64;
constexpr int kCropPaperLevel = 64;
constexpr int kCropInkLevel = 192;

struct CellCrop {
  // 8 bits. The cell's own paper is at kCropPaperLevel and the page's usual ink at kCropInkLevel, so shade,
  // shadow and dark themes drop out, while show-through stays fainter than print.
  cv::Mat pixels;
  float paper = 0;  // grey level in the frame
  float ink = 0;    // strongest ink in the middle of the cell; 1 is the page's usual
  bool in_view = false;
  bool is_reversed = false;  // light on dark in a page that is dark on light, or the other way round
};

struct CutCells {
  std::vector<CellCrop> cells;  // row by row
  bool light_ink = false;       // a dark theme
  float contrast = 0;           // grey levels between the paper and the usual ink
  // The steepest edges of the digits, in ink per crop pixel: about 0.6 in focus, under 0.25 when smeared.
  float sharpness = 0;
  float close_ink = 0;  // the share of light that full ink takes in a close crop
};

CutCells cut_cells(Pyramid& pyramid, const GridMesh& mesh);

// One cell of `cut` in more detail and with a rim of its neighbours: for handwriting that spills over, and
// for a killer's small sums.
cv::Mat cut_close(Pyramid& pyramid, const GridMesh& mesh, const CutCells& cut, int cell);

// A square of the page that may hold small digits, in cells. Their network knows heights from a ninth to two
// fifths of the span.
struct PrintArea {
  cv::Point2f centre;
  float span = 0;

  static PrintArea of_notes(cv::Point cell) { return {cv::Point2f(cell) + cv::Point2f(0.5F, 0.5F), 1.1F}; }
  static PrintArea of_sum(cv::Point cell) { return {cv::Point2f(cell) + cv::Point2f(0.3F, 0.27F), 0.72F}; }
  static PrintArea of_wide_sum(cv::Point cell) {
    return {cv::Point2f(cell) + cv::Point2f(0.42F, 0.3F), 0.95F};
  }
  static PrintArea of_corner(cv::Point corner) { return {corner, 0.8F}; }
  static PrintArea of_border(cv::Point cell, cv::Point step) {
    return {cv::Point2f(cell) + cv::Point2f(0.5F, 0.5F) + cv::Point2f(step) / 2, 0.7F};
  }
  static PrintArea of_margin(cv::Point cell) { return {cv::Point2f(cell) + cv::Point2f(0.5F, 0.5F), 1.5F}; }
};

// The size of a close crop, but with the levels of its own paper and ink, since the page may have no other.
cv::Mat cut_small_print(Pyramid& pyramid, const GridMesh& mesh, PrintArea area);

}  // namespace lens
