#include "vision/rectify.hpp"

namespace lens {

const PyramidLevel& level_for(Pyramid& pyramid, const GridMesh& mesh, int cell_px) {
  // Samples fall 0.75 to 1.5 level pixels apart: no thin line is stepped over, and little detail is lost.
  return pyramid.level_keeping(mesh.cell_px(), 0.75F * static_cast<float>(cell_px));
}

cv::Mat rectify(Pyramid& pyramid, const GridMesh& mesh, int cell_px, int margin_cells) {
  const PyramidLevel& level = level_for(pyramid, mesh, cell_px);
  const int cells = mesh.size() + 2 * margin_cells;
  std::vector<cv::Point2f> points = page_crossings(cells);
  const cv::Point2f margin = cv::Point(margin_cells, margin_cells);
  for (cv::Point2f& point : points) point = mesh.to_frame(point - margin);

  CV_Assert(cell_px * cell_px <= PyramidLevel::kMaxPatchSamples);
  std::array<float, PyramidLevel::kMaxPatchSamples> patch;
  cv::Mat flat(cells * cell_px, cells * cell_px, CV_32F);
  for (int y = 0; y < cells; ++y) {
    for (int x = 0; x < cells; ++x) {
      const cv::Point2f* top = &points[y * (cells + 1) + x];
      level.sample_patch({top[0], top[1], top[cells + 2], top[cells + 1]}, {cell_px, cell_px}, patch.data());
      for (int row = 0; row < cell_px; ++row) {
        std::copy_n(&patch[row * cell_px], cell_px, flat.ptr<float>(y * cell_px + row, x * cell_px));
      }
    }
  }
  return flat;
}

bool is_in_view(const Quad& quad, cv::Size frame) {
  constexpr float kDigitShare = 0.4F;  // of the cell's width
  const cv::Point2f middle = middle_of(quad);
  const cv::Rect2f view = cv::Rect({}, frame);
  return std::all_of(quad.begin(), quad.end(), [&](cv::Point2f corner) {
    return view.contains(middle + (corner - middle) * kDigitShare);
  });
}

}  // namespace lens
