#pragma once

#include <opencv2/ml.hpp>
#include <optional>

#include "puzzle/puzzle.hpp"

namespace lens::bench {

// The method of most camera sudoku demos: adaptive threshold; a contour that is a quadrilateral to within 1%
// of its perimeter and holds 81 smaller ones; perspective warp; k-nearest neighbours (k = 5) on 28x28 cells;
// plain backtracking.
class ClassicBaseline {
 public:
  // One row of 28 * 28 floats per cell, or nothing if no grid is found.
  static std::optional<cv::Mat> cut_cells(const cv::Mat& grey);

  // `labels` holds 0 for an empty cell.
  ClassicBaseline(const cv::Mat& cells, const Board& labels);

  [[nodiscard]] Board classify(const cv::Mat& cells) const;

  // The first solution of whatever it reads.
  [[nodiscard]] std::optional<Board> solve(const cv::Mat& grey) const;

 private:
  cv::Ptr<cv::ml::KNearest> neighbours_ = cv::ml::KNearest::create();
};

struct LabelledCells {
  cv::Mat cells;
  Board labels;
};

// 1,008 cells from photos of one synthetic book, shuffled: the first 70% to train on and the rest to test.
std::pair<LabelledCells, LabelledCells> one_book_split();

}  // namespace lens::bench
