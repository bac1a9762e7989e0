#pragma once

#include <vector>

#include "vision/lines/mesh_fit.hpp"

namespace lens {

// Digits are in the middle of a cell. Outlines, sums and other marks reach out to its sides.
enum class GlimpseSpan { kMiddle, kWholeCell };

constexpr int kThumbnailPx = 12;
using Thumbnail = cv::Matx<float, kThumbnailPx, kThumbnailPx>;

// The dot product, which for thumbnails of zero mean and unit length is their correlation.
float likeness_of(const Thumbnail& a, const Thumbnail& b);
void remove_mean(Thumbnail& thumbnail);
// Scales `thumbnail` to unit length, and returns the length that it had.
float normalise(Thumbnail& thumbnail);

// A quick look at one cell.
struct CellGlimpse {
  Thumbnail thumbnail;  // zero mean, unit length
  float contrast = 0;   // spread of its grey levels, relative to their mean
  bool in_view = false;
  bool framed = false;  // its lines are seen, so nothing large covers it
};

std::vector<CellGlimpse> glimpse_cells(Pyramid& pyramid, const FittedMesh& grid, GlimpseSpan span);
// The ring of cells around the grid, as the rim of a grid that is larger by two. Its other cells are not in
// view.
std::vector<CellGlimpse> glimpse_margin(Pyramid& pyramid, const GridMesh& mesh);
std::vector<CellGlimpse> turned(const std::vector<CellGlimpse>& cells, Orientation orientation);

}  // namespace lens
