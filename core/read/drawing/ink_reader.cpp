#include "read/drawing/ink_reader.hpp"

#include "read/drawing/hidden_places.hpp"
#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr int kPatchPx = kFlatCellPx / InkMap::kPatchesPerCell;

// The darkest of each pixel's channels, in which coloured ink shows as well as black.
cv::Mat darkest_channel(const cv::Mat& flat) {
  std::array<cv::Mat, 3> planes;
  cv::split(flat, planes.data());
  return cv::min(cv::min(planes[0], planes[1]), planes[2]);
}

// How much darker each pixel is than the ground around it. Only what is wider than a cell's figure is ground.
cv::Mat ink_depth(const cv::Mat& levels) {
  cv::Mat smooth;
  cv::Mat depth;
  cv::blur(levels, smooth, {2, 2});
  cv::morphologyEx(cv::min(smooth, kFlatPaperLevel), depth, cv::MORPH_BLACKHAT,
                   cv::Mat::ones(kFlatCellPx * 3 / 4 + 1, kFlatCellPx * 3 / 4 + 1, CV_8U));
  return depth;
}

}  // namespace

InkMap read_ink(const FlatPage& flat, const GridMesh& mesh, cv::Size frame, const InkOptions& options) {
  const cv::Mat darkest = darkest_channel(flat.pixels);
  const cv::Mat depth = ink_depth(darkest);
  const cv::Mat hidden = hidden_pixels(flat, darkest, depth, mesh, options);
  InkMap ink(mesh.size());
  for (int y = 0; y < ink.side(); ++y) {
    for (int x = 0; x < ink.side(); ++x) {
      const cv::Rect patch(cv::Point(x, y) * kPatchPx + cv::Point(1, 1) * (kFlatCellPx / 2),
                           cv::Size(kPatchPx, kPatchPx));
      const auto [page_x, page_y] = InkMap::middle_of(x, y);
      double deepest = 0;
      cv::minMaxLoc(depth(patch), nullptr, &deepest);
      if (!cv::Rect2f({}, frame).contains(mesh.to_frame({page_x, page_y}))) {
        ink.set(x, y, Patch::kOutOfView);
      } else if (2 * cv::countNonZero(hidden(patch)) > patch.area()) {
        ink.set(x, y, Patch::kHidden);
      } else if (deepest > options.faint_ink_levels) {
        ink.set(x, y, deepest > options.ink_levels ? Patch::kInk : Patch::kFaintInk);
      }
    }
  }
  return ink;
}

void pool_ink(const InkMap& view, bool is_better, InkMap& pooled) {
  if (pooled.side() != view.side()) pooled = view;
  for (int y = 0; y < view.side(); ++y) {
    for (int x = 0; x < view.side(); ++x) {
      if (is_seen(view.at(x, y)) && (is_better || !is_seen(pooled.at(x, y)))) pooled.set(x, y, view.at(x, y));
    }
  }
}

}  // namespace lens
