#include "vision/track/tracker.hpp"

#include <utility>

namespace lens {
namespace {

// Turning, scaling and shifting only: the finer parts of a homography are too noisy to extrapolate.
cv::Matx33d similarity_between(const GridMesh& before, const GridMesh& after) {
  const cv::Point2d from = cv::Point2d(cv::mean(before.crossings())[0], cv::mean(before.crossings())[1]);
  const cv::Point2d to = cv::Point2d(cv::mean(after.crossings())[0], cv::mean(after.crossings())[1]);
  double along = 0;
  double around = 0;
  double spread = 0;
  for (std::size_t i = 0; i < before.crossings().size(); ++i) {
    const cv::Point2d a = cv::Point2d(before.crossings()[i]) - from;
    const cv::Point2d b = cv::Point2d(after.crossings()[i]) - to;
    along += a.dot(b);
    around += a.cross(b);
    spread += a.dot(a);
  }
  const double c = along / spread;
  const double s = around / spread;
  return {c, -s, to.x - c * from.x + s * from.y, s, c, to.y - s * from.x - c * from.y, 0, 0, 1};
}

bool shows_most_lines(const FittedMesh& grid) {
  return grid.sides_seen() * 5 >= std::ssize(grid.sides) * 4;
}

float farthest_move_cells(const GridMesh& before, const GridMesh& after) {
  double farthest = 0;
  for (int corner = 0; corner < 4; ++corner)
    farthest = std::max(farthest, cv::norm(after.corners()[corner] - before.corners()[corner]));
  return static_cast<float>(farthest) / after.cell_px();
}

}  // namespace

GridTracker::GridTracker(Pyramid& pyramid, FoundGrid grid, const TrackerOptions& options)
    : options_(options), tone_(grid.tone), lines_(std::move(grid.lines)), texture_(pyramid, lines_.mesh) {}

std::optional<FittedMesh> GridTracker::find_near(Pyramid& pyramid, const GridMesh& guess,
                                                 int reach_cells) const {
  std::optional<PageTexture::Match> match = texture_.locate(pyramid, guess, reach_cells, options_.texture);
  if (!match || !match->mesh.is_plausible()) return std::nullopt;
  FittedMesh fitted = fit_to_lines(pyramid, match->mesh, tone_, options_.fit);
  if (fitted.sides_seen() < options_.min_sides_seen || !fitted.mesh.is_plausible()) return std::nullopt;
  return fitted;
}

std::optional<FittedMesh> GridTracker::find_by_lines_alone(Pyramid& pyramid, const GridMesh& guess) const {
  FittedMesh fitted = fit_to_lines(pyramid, guess, tone_, options_.fit);
  const bool is_whole =
      fitted.sides_seen() >= options_.calm_kept_share * lines_.sides_seen() && shows_most_lines(fitted);
  if (!is_whole || farthest_move_cells(guess, fitted.mesh) > options_.calm_miss_cells) return std::nullopt;
  return fitted;
}

bool GridTracker::follow(Pyramid& pyramid) {
  const GridMesh predicted = lines_.mesh.mapped(
      [&](cv::Point2f point) { return point + (project(motion_, point) - point) * options_.momentum; });
  const float last_miss_cells = std::exchange(miss_cells_, 1);
  const bool is_calm = last_miss_cells < options_.calm_miss_cells && shows_most_lines(lines_);
  std::optional<FittedMesh> found = is_calm ? find_by_lines_alone(pyramid, predicted) : std::nullopt;
  if (!found)
    found = find_near(pyramid, predicted,
                      last_miss_cells < options_.steady_miss_cells ? 1 : options_.reach_cells);
  if (!found) found = find_near(pyramid, lines_.mesh, 2 * options_.reach_cells);
  if (!found) {
    motion_ = cv::Matx33d::eye();
    return false;
  }
  miss_cells_ = farthest_move_cells(predicted, found->mesh);
  motion_ = similarity_between(lines_.mesh, found->mesh);
  lines_ = std::move(*found);

  // The lines anchor the mesh, so refreshing the texture through it cannot drift.
  if (++frames_followed_ % options_.refresh_frames == 0 &&
      lines_.sides_seen() * 5 >= lines_.sides_in_view() * 4) {
    texture_.refresh(pyramid, lines_.mesh, options_.refresh_share);
  }
  return true;
}

void GridTracker::turn(Orientation orientation) {
  lines_ = lines_.turned(orientation);
  texture_.turn(orientation);
}

}  // namespace lens
