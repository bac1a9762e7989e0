#include "vision/detect/grid_window.hpp"
#include "vision/imgproc.hpp"
#include "vision/samurai.hpp"

namespace lens {
namespace {

// Whether each of the five grids shows its lines, and the gaps show few.
bool has_samurai_lines(const FittedMesh& grid, float min_seen) {
  const auto seen_in = [&](cv::Rect squares) {
    int seen = 0;
    for (int y = squares.y; y < squares.br().y; ++y) {
      for (int x = squares.x; x < squares.br().x; ++x) seen += grid.sides_seen_around(y * kSamuraiSide + x);
    }
    return static_cast<float>(seen) / static_cast<float>(4 * squares.area());
  };
  const std::array<cv::Rect, 4> middles_of_gaps = {
      {{10, 0, 1, 5}, {0, 10, 5, 1}, {16, 10, 5, 1}, {10, 16, 1, 5}}};
  return std::ranges::all_of(
             kSamuraiOrigins,
             [&](cv::Point origin) {
               return seen_in({origin, cv::Size(kSamuraiGridSize, kSamuraiGridSize)}) > min_seen;
             }) &&
         std::ranges::all_of(middles_of_gaps, [&](cv::Rect gap) { return seen_in(gap) < min_seen; });
}

}  // namespace

GridWindow find_samurai(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                        const GridWindowOptions& options) {
  const cv::Rect bounds = cv::boundingRect(lattice.cells());
  const auto count = std::ssize(lattice.cells());
  if (count < 3 * kUsualSize * kUsualSize / 2 ||
      std::min(bounds.width, bounds.height) < 2 * kUsualSize - kUsualBox)
    return {.rejection = "too narrow"};
  const auto [left, right] = std::minmax({bounds.x, bounds.br().x - kSamuraiSide});
  const auto [top, bottom] = std::minmax({bounds.y, bounds.br().y - kSamuraiSide});
  cv::Point origin;
  std::ptrdiff_t most_held = 0;
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const auto held = std::ranges::count_if(
          lattice.cells(), [&](cv::Point cell) { return is_in_samurai(cell - cv::Point(x, y)); });
      if (held > most_held) origin = {x, y};
      most_held = std::max(most_held, held);
    }
  }
  if (static_cast<float>(most_held) < options.min_share_in_samurai * static_cast<float>(count))
    return {.rejection = "not a samurai's shape"};
  const GridMesh guess = lattice.mesh(origin, kSamuraiSide);
  if (!guess.is_plausible()) return {.rejection = "not a page's shape"};
  FittedMesh grid = fit_to_lines(pyramid, fit_to_lines(pyramid, guess, tone, options.first_fit).mesh, tone,
                                 options.second_fit);
  if (!grid.mesh.is_plausible() || !has_samurai_lines(grid, options.min_seen_other_size))
    return {.rejection = "lines missing"};
  return {.mesh = std::move(grid.mesh)};
}

}  // namespace lens
