#pragma once

#include "vision/mesh.hpp"

namespace lens {

// The marks network is trained on pictures from this code, so a change here needs a new model.
constexpr int kFlatCellPx = 32;
constexpr int kFlatPaperLevel = 224;
// From the middle of the second cell beyond one edge to that beyond the other, so that every kFlatCellPx-th
// pixel is the middle of a cell.
constexpr int flat_side_px(int size) {
  return (size + 3) * kFlatCellPx + 1;
}

struct FlatPage {
  // BGR, with the paper at kFlatPaperLevel everywhere. A dark theme is made light, and keeps its hues.
  cv::Mat pixels;
  bool was_dark = false;
  cv::Mat as_lit;  // grey, before the paper was evened out
};

// The grid and its margin from straight above. `picture` is BGR or grey.
FlatPage flatten_page(const cv::Mat& picture, const GridMesh& mesh);

}  // namespace lens
