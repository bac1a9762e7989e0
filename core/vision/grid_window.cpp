#include "vision/grid_window.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/line_pattern.hpp"
#include "vision/rectify.hpp"

namespace lens {
namespace {

// The first cells of the windows that hold the most of the lattice, the best first.
std::vector<cv::Point> likely_origins(const Lattice& lattice, int size) {
  constexpr std::size_t kMaxWindows = 6;
  constexpr float kMaxShortfallCells = 3;
  const cv::Rect bounds = cv::boundingRect(lattice.cells());
  const auto range = [&](int first, int count) { return std::minmax({first, first + count - size}); };
  const auto [left, right] = range(bounds.x, bounds.width);
  const auto [top, bottom] = range(bounds.y, bounds.height);
  std::vector<std::pair<float, cv::Point>> windows;
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      float held = 0;
      for (const cv::Point cell : lattice.cells()) {
        if (cv::Rect(x, y, size, size).contains(cell)) held += lattice.quality(cell);
      }
      windows.emplace_back(held, cv::Point(x, y));
    }
  }
  std::ranges::stable_sort(windows, std::greater{}, [](const auto& window) { return window.first; });
  std::vector<cv::Point> origins;
  for (const auto& [held, origin] : windows) {
    if (origins.size() == kMaxWindows || held < windows[0].first - kMaxShortfallCells) break;
    origins.push_back(origin);
  }
  return origins;
}

// A line beyond the frame's edge is less likely than one that is seen, but likelier than a missing one.
float line_support(const FittedMesh& grid) {
  float support = 0;
  for (const SideProbe& side : grid.sides) support += side.in_view ? side.quality : 0.35F;
  return support / static_cast<float>(grid.sides.size());
}

// Whether the outermost row or column in view lacks the lines between its cells: the grid is smaller.
bool has_empty_rim(const FittedMesh& grid) {
  const int size = grid.mesh.size();
  for (int axis = 0; axis < 2; ++axis) {
    for (const auto& [rim, inward] : {std::pair{0, 1}, {size - 1, -1}}) {
      for (int cell = rim; cell >= 0 && cell < size; cell += inward) {
        int in_view = 0;
        int seen = 0;
        for (int line = 1; line < size; ++line) {
          in_view += static_cast<int>(grid.side(axis, line, cell).in_view);
          seen += static_cast<int>(grid.side(axis, line, cell).seen());
        }
        if (in_view <= size / 2) continue;
        if (seen * 4 < in_view) return true;
        break;
      }
    }
  }
  return false;
}

// Whether there is much more detail down the middle of the cells than along the thin lines between them.
bool digits_sit_in_cells(Pyramid& pyramid, const GridMesh& mesh, int box_size) {
  constexpr int kCellPx = 12;
  cv::Mat flat = rectify(pyramid, mesh, kCellPx);
  cv::GaussianBlur(flat, flat, {3, 3}, 0);
  for (int axis = 0; axis < 2; ++axis, flat = flat.t()) {
    const auto detail_down = [&](int x) {
      double sum = 0;
      for (int cell = 0; cell < mesh.size(); ++cell) {
        const cv::Rect strip(x - 1, cell * kCellPx + 2, 2, kCellPx - 5);
        sum += cv::norm(flat(strip), flat(strip + cv::Point(0, 1)), cv::NORM_L1);
      }
      return sum;
    };
    for (int line = 1; line < mesh.size(); ++line) {
      const int x = line * kCellPx;
      const double beside = detail_down(x - kCellPx / 2) + detail_down(x + kCellPx / 2);
      if (line % box_size != 0 && beside < 3 * detail_down(x)) return false;
    }
  }
  return true;
}

// Whether a row or column of equally clear cells adjoins the window.
bool runs_on(const Lattice& lattice, cv::Point origin, int size) {
  float inside = 0;
  for (int cell = 0; cell < size * size; ++cell)
    inside += lattice.quality(origin + cv::Point(cell % size, cell / size));
  for (const int beyond : {-1, size}) {
    float row = 0;
    float column = 0;
    for (int i = 0; i < size; ++i) {
      row += lattice.quality(origin + cv::Point(i, beyond));
      column += lattice.quality(origin + cv::Point(beyond, i));
    }
    if (std::max(row, column) > 0.8F * inside / static_cast<float>(size)) return true;
  }
  return false;
}

}  // namespace

GridWindow find_grid_window(Pyramid& pyramid, const Lattice& lattice, LineTone tone, int size, int box_size) {
  const cv::Rect bounds = cv::boundingRect(lattice.cells());
  if (std::min(bounds.width, bounds.height) <= size / 2) return {.rejection = "too narrow"};

  FittedMesh best;
  cv::Point best_origin;
  float best_merit = 0;
  for (const cv::Point origin : likely_origins(lattice, size)) {
    const GridMesh guess = lattice.mesh(origin, size);
    if (!guess.is_plausible()) continue;
    FittedMesh fitted = fit_to_lines(pyramid, guess, tone, {.search_radius_cells = 0.25F});
    const float merit =
        line_support(fitted) + (read_box_lines(fitted, box_size) == BoxLines::kRegular ? 0.08F : 0);
    if (merit <= best_merit || !fitted.mesh.is_plausible()) continue;
    best_merit = merit;
    best_origin = origin;
    best = std::move(fitted);
  }
  if (best_merit == 0) return {.rejection = "not a page's shape"};

  best = fit_to_lines(pyramid, best.mesh, tone, {});
  const bool has_boxes = read_box_lines(best, box_size) == BoxLines::kRegular;
  const auto seen = static_cast<float>(best.sides_seen());
  const auto in_view = static_cast<float>(best.sides_in_view());
  if (in_view < 0.5F * static_cast<float>(best.sides.size())) return {.rejection = "mostly out of view"};
  if (seen < (has_boxes ? 0.5F : 0.72F) * in_view) return {.rejection = "lines missing"};
  // Seen in the wrong tone, the paper on either side of each line passes for a line itself.
  if (tone == LineTone::kLight &&
      line_support(fit_to_lines(pyramid, best.mesh, LineTone::kDark, {})) > line_support(best)) {
    return {.rejection = "dark lines, not light ones"};
  }
  if (has_empty_rim(best)) return {.rejection = "too few rows or columns"};
  if (!has_boxes && runs_on(lattice, best_origin, size)) return {.rejection = "too many rows or columns"};
  if (!best.mesh.is_plausible()) return {.rejection = "not a page's shape"};
  return {.mesh = std::move(best.mesh)};
}

GridWindow find_grid_in_boxes(Pyramid& pyramid, const Lattice& boxes, LineTone tone, int size, int box_size) {
  const int across = size / box_size;
  const GridMesh coarse = boxes.mesh(likely_origins(boxes, across).front(), across);
  std::vector<cv::Point2f> crossings = page_crossings(size);
  for (cv::Point2f& point : crossings) point = coarse.to_frame(point / box_size);
  const FittedMesh grid = fit_to_lines(pyramid, {size, std::move(crossings)}, tone, {.stiffness = 2});
  int box_sides_seen = 0;
  for (int line = 0; line <= size; line += box_size) {
    for (int cell = 0; cell < size; ++cell) {
      box_sides_seen += static_cast<int>(grid.side(0, line, cell).seen()) +
                        static_cast<int>(grid.side(1, line, cell).seen());
    }
  }
  if (box_sides_seen < 2 * across * size || !grid.mesh.is_plausible()) return {.rejection = "lines missing"};
  if (!digits_sit_in_cells(pyramid, grid.mesh, box_size)) return {.rejection = "boxes without digits"};
  return {.mesh = grid.mesh};
}

}  // namespace lens
