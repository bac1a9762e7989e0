#include "vision/lines/uneven_mesh.hpp"

#include "vision/imgproc.hpp"
#include "vision/rectify.hpp"

namespace lens {
namespace {

constexpr int kUnevenCellPx = 24;
constexpr int kRimCells = 2;  // looked at beyond each edge

// In cells from the mesh's first line: where the lines between columns lie in a picture of ink.
std::vector<float> lines_down(const cv::Mat& ink, int size) {
  constexpr int kWanderPx = 5;
  constexpr int kLeastGapPx = kUnevenCellPx * 2 / 5;
  constexpr float kLeastLength = 0.55F;  // of the grid's height
  cv::Mat strokes;
  cv::dilate(ink.rowRange(kRimCells * kUnevenCellPx, (kRimCells + size) * kUnevenCellPx), strokes,
             cv::Mat::ones(1, kWanderPx, CV_8U));
  // No digit is as high as a cell and a half.
  cv::morphologyEx(strokes, strokes, cv::MORPH_OPEN, cv::Mat::ones(3 * kUnevenCellPx / 2, 1, CV_8U));
  cv::Mat1f lengths;
  cv::reduce(strokes / 255, lengths, 0, cv::REDUCE_SUM, CV_32F);
  cv::blur(lengths, lengths, {3, 1});
  std::vector<float> places;
  while (true) {
    double length = 0;
    cv::Point peak;
    cv::minMaxLoc(lengths, nullptr, &length, nullptr, &peak);
    if (length < kLeastLength * static_cast<float>(strokes.rows)) break;
    places.push_back((static_cast<float>(peak.x) + 0.5F) / kUnevenCellPx - kRimCells);
    lengths(cv::Rect(peak.x - kLeastGapPx, 0, 2 * kLeastGapPx + 1, 1) & cv::Rect({}, lengths.size())) = 0;
  }
  std::ranges::sort(places);
  return places;
}

}  // namespace

std::optional<FittedMesh> uneven_mesh_near(Pyramid& pyramid, const FittedMesh& lines, LineTone tone) {
  constexpr float kLead = 1.2F;
  constexpr double kInkLevels = 15;
  const int size = lines.mesh.size();
  const float needed = kLead * static_cast<float>(lines.sides_seen());
  if (needed > static_cast<float>(lines.sides_in_view()) || !lines.mesh.parts().empty()) return std::nullopt;
  // The mesh's own bends are mostly its mistakes.
  const auto on_plane = [&](std::vector<cv::Point2f> points, int side) {
    for (cv::Point2f& point : points) point = lines.mesh.plane_to_frame(point);
    return GridMesh(side, std::move(points));
  };
  std::vector<cv::Point2f> around = page_crossings(size + 2 * kRimCells);
  for (cv::Point2f& point : around) point -= cv::Point2f(kRimCells, kRimCells);
  const GridMesh wide = on_plane(std::move(around), size + 2 * kRimCells);
  if (!wide.is_plausible()) return std::nullopt;
  cv::Mat depth;
  cv::morphologyEx(rectify(pyramid, wide, kUnevenCellPx), depth,
                   tone == LineTone::kDark ? cv::MORPH_BLACKHAT : cv::MORPH_TOPHAT,
                   cv::Mat::ones(7, 7, CV_8U));
  const cv::Mat ink = depth > kInkLevels;
  const std::vector<float> columns = lines_down(ink, size);
  const std::vector<float> rows = lines_down(ink.t(), size);
  if (std::ssize(columns) != size + 1 || std::ssize(rows) != size + 1) return std::nullopt;
  std::vector<cv::Point2f> crossings;
  for (const float y : rows) {
    for (const float x : columns) crossings.emplace_back(x, y);
  }
  FittedMesh fitted{on_plane(std::move(crossings), size)};
  for (int round = 0; round < 2; ++round)
    fitted = fit_to_lines(pyramid, fitted.mesh, tone, {.relaxation = 0, .first_outlier_cells = 0.2F});
  if (static_cast<float>(fitted.sides_seen()) < needed || !fitted.mesh.is_plausible()) return std::nullopt;
  return fitted;
}

}  // namespace lens
