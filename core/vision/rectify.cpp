#include "vision/rectify.hpp"

namespace lens {

void sample_quad(const PyramidLevel& level, const Quad& quad, cv::Mat patch) {
  Quad corners;
  for (int i = 0; i < 4; ++i) corners[i] = level.from_frame(quad[i]);
  const float pitch = 1.0F / static_cast<float>(patch.rows);
  for (int y = 0; y < patch.rows; ++y) {
    const float down = (static_cast<float>(y) + 0.5F) * pitch;
    const cv::Point2f left = corners[0] + (corners[3] - corners[0]) * down;
    const cv::Point2f right = corners[1] + (corners[2] - corners[1]) * down;
    const cv::Point2f step = (right - left) * pitch;
    level.sample_line(left + step * 0.5F, step, patch.cols, patch.ptr<float>(y));
  }
}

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

  cv::Mat flat(cells * cell_px, cells * cell_px, CV_32F);
  for (int y = 0; y < cells; ++y) {
    for (int x = 0; x < cells; ++x) {
      const cv::Point2f* top = &points[y * (cells + 1) + x];
      sample_quad(level, {top[0], top[1], top[cells + 2], top[cells + 1]},
                  flat(cv::Rect(x * cell_px, y * cell_px, cell_px, cell_px)));
    }
  }
  return flat;
}

bool is_in_view(const Quad& quad, cv::Size frame) {
  const cv::Point2f middle = middle_of(quad);
  const cv::Rect2f view = cv::Rect({}, frame);
  return std::all_of(quad.begin(), quad.end(),
                     [&](cv::Point2f corner) { return view.contains(middle + (corner - middle) * 0.4F); });
}

}  // namespace lens
