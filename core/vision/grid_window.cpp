#include "vision/grid_window.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/line_pattern.hpp"
#include "vision/rectify.hpp"

namespace lens {
namespace {

// The first cells of the windows that hold the most of the lattice, the best first.
std::vector<cv::Point> likely_origins(const Lattice& lattice, int size) {
  // In a lattice far larger than a grid, one window is much like another.
  const std::size_t max_windows = std::ssize(lattice.cells()) > 2 * size * size ? 1 : 4;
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
    if (origins.size() == max_windows || held < windows[0].first - kMaxShortfallCells) break;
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
        sum += cv::norm(flat(strip), flat(strip + cv::Point(0, 1)), cv::NORM_L2SQR);
      }
      return sum;
    };
    double in_cells = 0;
    double on_lines = 0;
    for (int line = 1; line < mesh.size(); ++line) {
      if (line % box_size == 0) continue;
      const int x = line * kCellPx;
      in_cells += (detail_down(x - kCellPx / 2) + detail_down(x + kCellPx / 2)) / 2;
      on_lines += detail_down(x);
    }
    constexpr double kFaintestDigits = 500;  // squared grey levels, summed over all the strips
    if (in_cells < 1.6 * on_lines + kFaintestDigits) return false;
  }
  return true;
}

// Whether most cells have a line through them: the seed was two or three cells that ran together.
bool cells_hold_lines(Pyramid& pyramid, const Lattice& lattice, LineTone tone) {
  constexpr int kSampledCells = 12;
  std::array<int, 2> split{};
  for (int i = 0; i < kSampledCells; ++i) {
    const Quad quad = lattice.cell_quad(lattice.cells()[i * lattice.cells().size() / kSampledCells]);
    const PyramidLevel& level = probing_level(pyramid, std::sqrt(signed_area(quad)));
    for (int axis = 0; axis < 2; ++axis) {
      const ExpectedSide middle{(quad[axis] + quad[axis + 1]) / 2,
                                (quad[axis + 2] + quad[(axis + 3) % 4]) / 2, quad[axis + 1] - quad[axis]};
      split[axis] += static_cast<int>(probe_side(level, middle, tone, 0.22F).quality > 0.55F);
    }
  }
  return 2 * std::max(split[0], split[1]) > kSampledCells;
}

// The share of the sides in view that are seen, on the axis where it is lower.
float share_seen(const FittedMesh& grid) {
  const auto half = grid.sides.begin() + std::ssize(grid.sides) / 2;
  const auto share = [](auto first, auto last) {
    return static_cast<float>(std::ranges::count_if(first, last, &SideProbe::seen)) /
           static_cast<float>(1 + std::ranges::count_if(first, last, &SideProbe::in_view));
  };
  return std::min(share(grid.sides.begin(), half), share(half, grid.sides.end()));
}

// Whether the lines go on past an edge of the grid, as on graph paper or in a larger puzzle.
bool runs_on(Pyramid& pyramid, const GridMesh& mesh, LineTone tone) {
  const PyramidLevel& level = probing_level(pyramid, mesh.cell_px());
  for (const int turn : {0, 1, 4, 5}) {  // each edge becomes the left one
    const GridMesh turned = mesh.turned({turn});
    int seen = 0;
    for (int line = 1; line < mesh.size(); ++line) {
      const cv::Point2f start = turned.crossing(0, line);
      const ExpectedSide beyond{start, 2 * start - turned.crossing(1, line),
                                turned.crossing(0, line + 1) - start};
      seen += static_cast<int>(probe_side(level, beyond, tone, 0.15F).seen());
    }
    if (2 * seen >= mesh.size()) return true;
  }
  return false;
}

// Where a page dives into the gutter its last column is far narrower than its neighbours predict, and the
// border is missed. This looks for it again, farther in.
FittedMesh with_narrowed_rims(Pyramid& pyramid, FittedMesh grid, LineTone tone) {
  const int size = grid.mesh.size();
  for (const auto& [axis, rim] : {std::pair{0, 0}, {0, size}, {1, 0}, {1, size}}) {
    const auto seen_on_rim = [&, axis = axis, rim = rim](const FittedMesh& fitted) {
      int seen = 0;
      for (int cell = 0; cell < size; ++cell) {
        const SideProbe& side = fitted.side(axis, rim, cell);
        seen += static_cast<int>(side.seen() || !side.in_view);
      }
      return seen;
    };
    if (seen_on_rim(grid) >= size - 1) continue;
    const int inward = (rim == 0 ? 1 : -1) * (axis == 0 ? 1 : size + 1);
    std::vector<cv::Point2f> crossings = grid.mesh.crossings();
    for (int along = 0; along <= size; ++along) {
      const int point = axis == 0 ? along * (size + 1) + rim : rim * (size + 1) + along;
      crossings[point] += (crossings[point + inward] - crossings[point]) * 0.2F;
    }
    FittedMesh narrowed =
        fit_to_lines(pyramid, {size, std::move(crossings)}, tone,
                     {.search_radius_cells = 0.25F, .stiffness = 0.05F, .relaxation = 0.2F});
    if (seen_on_rim(narrowed) >= seen_on_rim(grid) + 2) grid = std::move(narrowed);
  }
  return grid;
}

}  // namespace

GridWindow find_grid_window(Pyramid& pyramid, const Lattice& lattice, LineTone tone, int size, int box_size) {
  const cv::Rect bounds = cv::boundingRect(lattice.cells());
  if (std::min(bounds.width, bounds.height) <= size / 2) return {.rejection = "too narrow"};

  if (cells_hold_lines(pyramid, lattice, tone)) return {.rejection = "lines inside its cells"};

  FittedMesh best;

  float best_merit = 0;
  for (const cv::Point origin : likely_origins(lattice, size)) {
    const GridMesh guess = lattice.mesh(origin, size);
    if (!guess.is_plausible()) continue;
    FittedMesh fitted = fit_to_lines(pyramid, guess, tone, {.search_radius_cells = 0.25F});
    const float merit =
        line_support(fitted) + (read_box_lines(fitted, box_size) == BoxLines::kRegular ? 0.08F : 0);
    if (merit <= best_merit || !fitted.mesh.is_plausible()) continue;
    best_merit = merit;

    best = std::move(fitted);
  }
  if (best_merit == 0) return {.rejection = "not a page's shape"};

  if (share_seen(best) < 0.35F) return {.rejection = "lines missing"};
  if (read_box_lines(best, box_size) != BoxLines::kRegular && runs_on(pyramid, best.mesh, tone))
    return {.rejection = "too many rows or columns"};

  best = with_narrowed_rims(pyramid, fit_to_lines(pyramid, best.mesh, tone, {}), tone);
  const bool has_boxes = read_box_lines(best, box_size) == BoxLines::kRegular;
  // Without its boxes, nothing tells a grid that is partly out of view from a smaller or a larger one.
  const int least_in_view = has_boxes ? size * (size + 1) : 2 * size * size - size / 2;
  if (best.sides_in_view() < least_in_view) return {.rejection = "too much out of view"};
  if (share_seen(best) < (has_boxes ? 0.45F : 0.7F)) return {.rejection = "lines missing"};
  // Seen in the wrong tone, the paper on either side of each line passes for a line itself.
  if (tone == LineTone::kLight &&
      line_support(fit_to_lines(pyramid, best.mesh, LineTone::kDark, {})) > line_support(best)) {
    return {.rejection = "dark lines, not light ones"};
  }
  if (has_empty_rim(best)) return {.rejection = "too few rows or columns"};

  if (!has_boxes && !digits_sit_in_cells(pyramid, best.mesh, box_size))
    return {.rejection = "neither boxes nor digits"};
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
