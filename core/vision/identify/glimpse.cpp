#include "vision/identify/glimpse.hpp"

#include <cmath>

#include "vision/rectify.hpp"

namespace lens {
namespace {

// Of a cell's width. Both leave out its lines.
constexpr float kMiddleShare = 0.72F;
constexpr float kWholeShare = 0.9F;

float mean_of(const Thumbnail& thumbnail) {
  return likeness_of(thumbnail, Thumbnail::ones()) / (kThumbnailPx * kThumbnailPx);
}

CellGlimpse glimpse_of(const PyramidLevel& level, Quad quad, float share, cv::Size frame) {
  CellGlimpse cell{.in_view = is_in_view(quad, frame)};
  if (!cell.in_view) return cell;
  const cv::Point2f middle = middle_of(quad);
  for (cv::Point2f& corner : quad) corner = middle + (corner - middle) * share;
  level.sample_patch(quad, {kThumbnailPx, kThumbnailPx}, cell.thumbnail.val);
  const float mean = mean_of(cell.thumbnail);
  cell.thumbnail -= Thumbnail::all(mean);
  cell.contrast = normalise(cell.thumbnail) / kThumbnailPx / (mean + kDarkOffset);
  return cell;
}

}  // namespace

float likeness_of(const Thumbnail& a, const Thumbnail& b) {
  std::array<float, kThumbnailPx> sums{};  // one per column, so that the loop vectorises
  for (int y = 0; y < kThumbnailPx; ++y) {
    for (int x = 0; x < kThumbnailPx; ++x) sums[x] += a(y, x) * b(y, x);
  }
  float total = 0;
  for (const float sum : sums) total += sum;
  return total;
}

float normalise(Thumbnail& thumbnail) {
  const float length = std::sqrt(likeness_of(thumbnail, thumbnail));
  thumbnail *= 1 / (length + 1e-6F);
  return length;
}

void remove_mean(Thumbnail& thumbnail) {
  thumbnail -= Thumbnail::all(mean_of(thumbnail));
}

std::vector<CellGlimpse> glimpse_cells(Pyramid& pyramid, const FittedMesh& grid, GlimpseSpan span) {
  const float share = span == GlimpseSpan::kMiddle ? kMiddleShare : kWholeShare;
  const PyramidLevel& level = level_for(pyramid, grid.mesh, cvRound(kThumbnailPx / share));
  std::vector<CellGlimpse> cells(grid.mesh.size() * grid.mesh.size());
  for (int index = 0; index < std::ssize(cells); ++index) {
    CellGlimpse& cell = cells[index];
    cell = glimpse_of(level, grid.mesh.cell_quad(index), share, pyramid.frame_size());
    cell.framed = cell.in_view && grid.sides_seen_around(index) == 4;
  }
  return cells;
}

std::vector<CellGlimpse> glimpse_margin(Pyramid& pyramid, const GridMesh& mesh) {
  const PyramidLevel& level = level_for(pyramid, mesh, cvRound(kThumbnailPx / kWholeShare));
  const int side = mesh.size() + 2;
  std::vector<CellGlimpse> cells(side * side);
  for (int index = 0; index < side * side; ++index) {
    const cv::Point place(index % side - 1, index / side - 1);
    if (cv::Rect(0, 0, mesh.size(), mesh.size()).contains(place)) continue;
    Quad quad = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (cv::Point2f& corner : quad) corner = mesh.to_frame(corner + cv::Point2f(place));
    cells[index] = glimpse_of(level, quad, kWholeShare, pyramid.frame_size());
  }
  return cells;
}

std::vector<CellGlimpse> turned(const std::vector<CellGlimpse>& cells, Orientation orientation) {
  const int size = cvRound(std::sqrt(cells.size()));
  std::vector<CellGlimpse> result;
  for (int index = 0; index < std::ssize(cells); ++index) {
    const cv::Point place = orientation.source_of({index % size, index / size}, size - 1);
    const CellGlimpse& source = cells[place.y * size + place.x];
    CellGlimpse& cell = result.emplace_back(source);
    for (int pixel = 0; pixel < Thumbnail::channels; ++pixel) {
      const cv::Point from =
          orientation.source_of({pixel % kThumbnailPx, pixel / kThumbnailPx}, kThumbnailPx - 1);
      cell.thumbnail.val[pixel] = source.thumbnail(from.y, from.x);
    }
  }
  return result;
}

}  // namespace lens
