#include "vision/lines/square_mesh.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// For each column of `rows`, how deep a line is that runs through most of them.
std::vector<float> line_depths(const cv::Mat& rows, float cell_px, LineTone tone,
                               const SquareMeshOptions& options) {
  constexpr float kWidestLine = 0.17F;  // in cells
  const int reach = 1 + cvRound(kWidestLine / 2 * cell_px);
  // A line at the picture's edge needs paper beyond it.
  cv::Mat_<uchar> depths;
  cv::copyMakeBorder(tone == LineTone::kDark ? rows : 255 - rows, depths, 0, 0, reach, reach,
                     cv::BORDER_CONSTANT, 255);
  cv::morphologyEx(depths, depths, cv::MORPH_BLACKHAT, cv::Mat::ones(1, 2 * reach + 1, CV_8U));
  cv::sort(depths.colRange(reach, reach + rows.cols).clone(), depths, cv::SORT_EVERY_COLUMN);
  const cv::Mat_<uchar> low =
      depths.row(cvFloor((1 - options.covered_share) * static_cast<float>(rows.rows)));
  return {low.begin(), low.end()};
}

// The first and the last of `size` + 1 evenly spaced lines that hold the most ink.
std::pair<float, float> likeliest_ends(const std::vector<float>& depths, float first, float last, int size,
                                       float radius_px) {
  // Blurred, so that lines which are not quite evenly spaced still count, and a heavy one by its middle.
  cv::Mat_<float> ink;
  cv::sqrt(depths, ink);
  cv::GaussianBlur(ink, ink, {0, 1}, radius_px / 12);
  std::tuple<float, float, float> best{0, first, last};
  const int reach = cvRound(radius_px);
  for (int start = cvRound(first) - reach; start <= cvRound(first) + reach; ++start) {
    for (int end = cvRound(last) - reach; end <= cvRound(last) + reach; ++end) {
      float sum = 0;
      for (int line = 0; line <= size; ++line) {
        const int at = start + ((end - start) * line + size / 2) / size;
        if (at >= 0 && at < ink.cols) sum += ink(at);
      }
      best = std::max(best, {sum, static_cast<float>(start), static_cast<float>(end)});
    }
  }
  return {std::get<1>(best), std::get<2>(best)};
}

// Where the upright lines of `area` stand.
std::optional<std::vector<float>> lines_across(const cv::Mat& grey, cv::Rect2f area, int size, LineTone tone,
                                               const SquareMeshOptions& options) {
  constexpr int kRowsPerCell = 7;
  constexpr float kUnevenness = 0.05F;  // in cells; heavy lines may take room of their own
  const float cell_px = area.width / static_cast<float>(size);
  cv::Mat rows;
  for (int row = 0; row < kRowsPerCell * size; ++row) {
    const float y =
        area.y + area.height * (static_cast<float>(row) + 0.5F) / static_cast<float>(kRowsPerCell * size);
    rows.push_back(grey.row(std::clamp(cvRound(y), 0, grey.rows - 1)));
  }
  const std::vector<float> depths = line_depths(rows, cell_px, tone, options);
  const auto [first, last] =
      likeliest_ends(depths, area.x, area.br().x, size, options.search_radius * cell_px);
  std::vector<float> places;
  std::vector<float> widths;
  for (int line = 0; line <= size; ++line) {
    float& place =
        places.emplace_back(first + (last - first) * static_cast<float>(line) / static_cast<float>(size));
    const auto index = [&](float shift) {
      return depths.begin() + std::clamp(cvRound(place + shift * cell_px), 0, grey.cols - 1);
    };
    const auto peak = std::max_element(index(-kUnevenness), index(kUnevenness) + 1);
    const bool is_in_view =
        std::abs(static_cast<float>(peak - depths.begin()) - place) <= kUnevenness * cell_px + 1;
    if (!is_in_view || *peak < options.least_depth) continue;
    const auto is_beside = [&](float depth) { return depth < *peak / 2; };
    const auto from = std::find_if(std::make_reverse_iterator(peak), depths.rend(), is_beside).base();
    const auto to = std::find_if(peak, depths.end(), is_beside);
    widths.push_back(static_cast<float>(to - from));
    place = static_cast<float>(from - depths.begin()) + (widths.back() - 1) / 2;
  }
  if (static_cast<float>(widths.size()) < options.found_share * static_cast<float>(size + 1) ||
      median(widths) > std::max(2.0F, options.usual_width * cell_px))
    return std::nullopt;
  return places;
}

}  // namespace

std::optional<GridMesh> square_mesh_in(const cv::Mat& grey, cv::Rect2f area, int size, LineTone tone,
                                       const SquareMeshOptions& options) {
  const auto columns = lines_across(grey, area, size, tone, options);
  if (!columns) return std::nullopt;
  const auto rows = lines_across(grey.t(), {area.y, area.x, area.height, area.width}, size, tone, options);
  if (!rows) return std::nullopt;
  std::vector<cv::Point2f> crossings;
  for (const float y : *rows) {
    for (const float x : *columns) crossings.emplace_back(x, y);
  }
  return GridMesh(size, std::move(crossings));
}

std::optional<GridMesh> square_mesh_near(const cv::Mat& grey, const GridMesh& mesh, LineTone tone) {
  constexpr float kMostLean = 0.3F;  // in cells
  if (!mesh.parts().empty()) return std::nullopt;
  const Quad corners = mesh.corners();
  const cv::Rect2f area((corners[0] + cv::Point2f(corners[3].x, corners[1].y)) / 2,
                        (corners[2] + cv::Point2f(corners[1].x, corners[3].y)) / 2);
  if (std::max(cv::norm(corners[0] - area.tl()), cv::norm(corners[2] - area.br())) >
      kMostLean / 2 * mesh.cell_px())
    return std::nullopt;
  return square_mesh_in(grey, area, mesh.size(), tone);
}

}  // namespace lens
