#include "vision/lines/square_mesh.hpp"

#include "vision/statistics.hpp"

namespace lens {

std::optional<GridMesh> as_square_mesh(const FittedMesh& lines, const SquareMeshOptions& options) {
  if (static_cast<float>(lines.sides_seen()) >
      options.most_seen_share * static_cast<float>(lines.sides_in_view()))
    return std::nullopt;
  const GridMesh& mesh = lines.mesh;
  const int side = mesh.size() + 1;
  const auto at = [&](int x, int y) { return mesh.crossings()[y * side + x]; };
  const int span = (side + 1) / 2 + 1;
  std::vector<float> pitches;
  std::array<std::vector<float>, 2> leans;
  for (int line = 0; line < side; ++line) {
    for (int from = 0; from + span < side; ++from) {
      const cv::Point2f across = (at(from + span, line) - at(from, line)) / span;
      const cv::Point2f down = (at(line, from + span) - at(line, from)) / span;
      pitches.insert(pitches.end(), {across.x, down.y});
      leans[0].push_back(across.y);
      leans[1].push_back(down.x);
    }
  }
  const float pitch = median(pitches);
  const float lean = std::max(std::abs(median(leans[0])), std::abs(median(leans[1])));
  if (pitch <= 0 || lean * static_cast<float>(mesh.size()) > options.usual_lean * pitch) return std::nullopt;

  std::vector<cv::Point2f> square = page_crossings(mesh.size());
  std::array<std::vector<float>, 2> origins;
  for (std::size_t index = 0; index < square.size(); ++index) {
    const cv::Point2f origin = mesh.crossings()[index] - square[index] * pitch;
    origins[0].push_back(origin.x);
    origins[1].push_back(origin.y);
  }
  const cv::Point2f origin(median(origins[0]), median(origins[1]));
  std::vector<float> offsets;
  for (std::size_t index = 0; index < square.size(); ++index) {
    square[index] = square[index] * pitch + origin;
    const cv::Point2f offset = (mesh.crossings()[index] - square[index]) / pitch;
    offsets.insert(offsets.end(), {std::abs(offset.x), std::abs(offset.y)});
  }
  if (std::ranges::max(offsets) > options.largest_offset || median(offsets) > options.usual_offset)
    return std::nullopt;
  return GridMesh(mesh.size(), square);
}

}  // namespace lens
