#include "vision/rectify.hpp"

#include "vision/imgproc.hpp"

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

cv::Mat flattened(const cv::Mat& picture, const GridMesh& mesh, const cv::Rect& squares, int cell_px) {
  // Sampled finer and then shrunk, since a warp alone would alias.
  const int fine_px = cell_px * std::clamp(cvRound(mesh.cell_px() / static_cast<float>(cell_px)), 1, 3);
  const cv::Matx33d unit_from_fine(1.0 / fine_px, 0, 0.5 / fine_px, 0, 1.0 / fine_px, 0.5 / fine_px, 0, 0, 1);
  cv::Mat flat(squares.size() * cell_px, picture.type());
  cv::Mat fine;
  for (int y = 0; y < squares.height; ++y) {
    for (int x = 0; x < squares.width; ++x) {
      Quad quad = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
      for (cv::Point2f& corner : quad)
        corner = mesh.to_frame(corner + cv::Point2f(squares.tl() + cv::Point(x, y)));
      cv::warpPerspective(picture, fine, quad_from_unit(quad) * unit_from_fine, {fine_px, fine_px},
                          cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
      cv::resize(fine, flat({x * cell_px, y * cell_px, cell_px, cell_px}), {cell_px, cell_px}, 0, 0,
                 cv::INTER_AREA);
    }
  }
  return flat;
}

}  // namespace lens
