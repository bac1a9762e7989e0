#include "vision/detect/grid_window.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// The first cells of the windows that hold the most of the lattice, the best first.
std::vector<cv::Point> likely_origins(const Lattice& lattice, int size, const GridWindowOptions& options) {
  // In a lattice far larger than a grid, one window is much like another.
  const std::size_t max_windows = std::ssize(lattice.cells()) > 2 * size * size ? 1 : options.max_windows;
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
    if (origins.size() == max_windows || held < windows[0].first - options.max_shortfall_cells) break;
    origins.push_back(origin);
  }
  return origins;
}

// Whether a heavy line runs right across in both directions, as between boxes and hardly ever in a jigsaw.
bool has_straight_heavy_lines(const FittedMesh& grid, float heavy_ratio) {
  const int size = grid.mesh.size();
  for (int axis = 0; axis < 2; ++axis) {
    std::vector<float> all;
    float heaviest = 0;
    for (int line = 1; line < size; ++line) {
      std::vector<float> weights(size);
      for (int cell = 0; cell < size; ++cell) weights[cell] = grid.side(axis, line, cell).weight;
      all.insert(all.end(), weights.begin(), weights.end());
      heaviest = std::max(heaviest, quantile(weights, 0.15F));
    }
    if (heaviest < heavy_ratio * quantile(all, 0.3F)) return false;
  }
  return true;
}

// Where a page dives into the gutter its last column is far narrower than its neighbours predict, and the
// border is missed. This looks for it again, farther in.
FittedMesh with_narrowed_rims(Pyramid& pyramid, FittedMesh grid, LineTone tone,
                              const GridWindowOptions& options) {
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

    const int inward = (rim == 0 ? 1 : -1) * (axis == 0 ? 1 : size + 1);
    const GridMesh unnarrowed = grid.mesh;
    for (const float share : options.rim_narrowings) {
      if (seen_on_rim(grid) >= size - 1) break;
      std::vector<cv::Point2f> crossings = unnarrowed.crossings();
      for (int along = 0; along <= size; ++along) {
        const int point = axis == 0 ? along * (size + 1) + rim : rim * (size + 1) + along;
        crossings[point] += (crossings[point + inward] - crossings[point]) * share;
      }
      FittedMesh narrowed = fit_to_lines(pyramid, {size, std::move(crossings)}, tone, options.rim_fit);
      if (seen_on_rim(narrowed) >= seen_on_rim(grid) + 2) grid = std::move(narrowed);
    }
  }
  return grid;
}

bool has_border(const FittedMesh& grid) {
  const int size = grid.mesh.size();
  int seen = 0;
  for (int cell = 0; cell < size; ++cell) {
    for (const auto& [axis, rim] : {std::pair{0, 0}, {0, size}, {1, 0}, {1, size}})
      seen += static_cast<int>(grid.side(axis, rim, cell).seen());
  }
  return seen > size / 2;
}

float merit_of(const FittedMesh& grid, const GridWindowOptions& options) {
  return line_support(grid, options.checks) +
         (read_box_lines(grid, options.box_lines) == BoxLines::kRegular ? options.regular_boxes_merit : 0);
}

// Only a dark page is worth the second fit.
bool is_dark_theme(Pyramid& pyramid, const FittedMesh& dark, const GridWindowOptions& options) {
  constexpr double kLightestTheme = 80;  // grey level
  const cv::Mat& grey = pyramid.level(0).pixels;
  const cv::Rect area = cv::boundingRect(dark.mesh.crossings()) & cv::Rect({}, grey.size());
  return !area.empty() && cv::mean(grey(area))[0] < kLightestTheme &&
         line_support(fit_to_lines(pyramid, dark.mesh, LineTone::kLight, options.second_fit),
                      options.checks) > line_support(dark, options.checks);
}

GridWindow window_of_size(Pyramid& pyramid, const Lattice& lattice, LineTone tone, int size,
                          const GridWindowOptions& options) {
  const GridCheckOptions& checks = options.checks;
  const auto boxes_of = [&](const FittedMesh& grid) { return read_box_lines(grid, options.box_lines); };
  FittedMesh best;
  float best_merit = 0;
  for (const cv::Point origin : likely_origins(lattice, size, options)) {
    const GridMesh guess = lattice.mesh(origin, size);
    if (!guess.is_plausible()) continue;
    FittedMesh fitted = fit_to_lines(pyramid, guess, tone, options.first_fit);
    const float merit = merit_of(fitted, options);
    if (merit <= best_merit || !fitted.mesh.is_plausible()) continue;
    best_merit = merit;

    best = std::move(fitted);
  }
  if (best_merit == 0) return {.rejection = "not a page's shape"};

  if (share_seen(best) < options.min_seen_at_first) return {.rejection = "lines missing"};
  // Part of a 9x9 grid, or of any table, could pass for one of the rarer sizes, so those must be plain to
  // see.
  const bool is_usual = size == kUsualSize;
  const bool is_whole = cv::boundingRect(lattice.cells()).size() == cv::Size(size, size);
  const auto is_plain_to_see = [&] {
    return is_whole && share_seen(best) > options.min_seen_when_bare &&
           has_some_heavy_lines(best, options.heavy_line_ratio);
  };
  if (!is_usual && boxes_of(best) == BoxLines::kUnclear && !is_plain_to_see())
    return {.rejection = "no boxes"};
  if (!is_usual && boxes_of(best) == BoxLines::kIrregular &&
      has_straight_heavy_lines(best, options.heavy_line_ratio))
    return {.rejection = "boxes of another size"};
  if ((size < kUsualSize || boxes_of(best) != BoxLines::kRegular) &&
      runs_on(pyramid, best.mesh, tone, checks))
    return {.rejection = "too many rows or columns"};

  best =
      with_narrowed_rims(pyramid, fit_to_lines(pyramid, best.mesh, tone, options.second_fit), tone, options);
  const bool has_boxes = boxes_of(best) == BoxLines::kRegular;
  // Without its boxes, nothing tells a grid that is partly out of view from a smaller or a larger one.
  const int least_in_view = has_boxes && is_usual ? size * (size + 1) : 2 * size * size - size / 2;
  if (best.sides_in_view() < least_in_view) return {.rejection = "too much out of view"};
  const float min_seen_with_boxes = is_usual ? options.min_seen_usual : options.min_seen_other_size;
  if (share_seen(best) < (has_boxes ? min_seen_with_boxes : options.min_seen_without_boxes))
    return {.rejection = "lines missing"};
  // Seen in the wrong tone, the paper on either side of each line passes for a line itself.
  if (tone == LineTone::kLight &&
      line_support(fit_to_lines(pyramid, best.mesh, LineTone::kDark, options.second_fit), checks) >
          line_support(best, checks)) {
    return {.rejection = "dark lines, not light ones"};
  }

  // Cages can hide the pale lines of a rim, all of whose cells the lattice has found.
  const bool has_every_cell = is_whole && has_boxes && std::ssize(lattice.cells()) == size * size;
  if (!has_every_cell && has_empty_rim(best, checks)) return {.rejection = "too few rows or columns"};
  if (is_keypad(pyramid, best, tone, options)) return {.rejection = "keys, not cells"};

  if (!has_boxes && !is_plain_to_see() && !digits_sit_in_cells(pyramid, best.mesh, checks))
    return {.rejection = "neither boxes nor digits"};
  if (!best.mesh.is_plausible()) return {.rejection = "not a page's shape"};
  if (tone == LineTone::kDark && is_dark_theme(pyramid, best, options))
    return {.mesh = fit_to_lines(pyramid, best.mesh, LineTone::kLight, options.second_fit).mesh,
            .has_light_lines = true};
  return {.mesh = std::move(best.mesh)};
}

}  // namespace

GridWindow find_grid_window(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                            const GridWindowOptions& options) {
  if (GridWindow joined = find_joined_grids(pyramid, lattice, tone, options); joined.rejection.empty())
    return joined;
  const cv::Rect bounds = cv::boundingRect(lattice.cells());
  const int narrowest = std::min(bounds.width, bounds.height);
  const auto count = static_cast<int>(lattice.cells().size());
  // Body text and crosswords make lattices too, but few of their cells have four clear sides.
  const auto clear_cells = std::ranges::count_if(
      lattice.cells(), [&](cv::Point cell) { return lattice.quality(cell) > options.clear_cell_quality; });
  std::vector<int> sizes;
  for (const int size : {kUsualSize, 16, 12, 8, 6, 4}) {
    // A rarer size needs a lattice of about its width, with 0.6 to 1.5 times its cells.
    const bool fits = size == kUsualSize ? narrowest > size / 2 && count >= 2 * size
                                         : narrowest >= size - size / 6 && 10 * count >= 6 * size * size &&
                                               2 * count <= 3 * size * size && narrowest <= size + 2 &&
                                               clear_cells * 4 >= size * size;
    if (fits) sizes.push_back(size);
  }
  if (sizes.empty()) return {.rejection = "too narrow"};
  // Small, bold digits can pass for lines, and no sudoku has 9x9 or more groups of cells.
  const bool is_whole = narrowest >= kUsualSize && count == bounds.area() && bounds.width == bounds.height;
  if (!is_whole && cells_hold_lines(pyramid, lattice, tone, options.checks))
    return {.rejection = kLinesInsideCells};
  // A lattice that is just as large as one of the sizes is most likely a grid of it.
  std::stable_partition(sizes.begin(), sizes.end(),
                        [&](int size) { return bounds.size() == cv::Size(size, size); });
  GridWindow window;
  for (const int size : sizes) {
    GridWindow tried = window_of_size(pyramid, lattice, tone, size, options);
    if (tried.rejection.empty()) return tried;
    if (window.rejection.empty()) window = std::move(tried);
  }
  return window;
}

GridWindow find_grid_around_box(Pyramid& pyramid, const Quad& box, LineTone tone,
                                const GridWindowOptions& options) {
  std::vector<cv::Point2f> crossings = page_crossings(kUsualSize);
  const cv::Matx33d frame_from_box = quad_from_unit(box);
  for (cv::Point2f& point : crossings) point = project(frame_from_box, point / kUsualBox - cv::Point2f(1, 1));
  const GridMesh guess(kUsualSize, std::move(crossings));
  if (!guess.is_plausible()) return {.rejection = "not a page's shape"};
  const FittedMesh grid = fit_to_lines(pyramid, guess, tone, options.boxes_fit);
  for (int axis = 0; axis < 2; ++axis) {
    for (const int line : {kUsualBox, 2 * kUsualBox}) {
      int seen = 0;
      for (int cell = 0; cell < kUsualSize; ++cell)
        seen += static_cast<int>(grid.side(axis, line, cell).seen());
      if (seen < kUsualSize - 1) return {.rejection = "lines missing"};
    }
  }
  if (!grid.mesh.is_plausible() || !digits_sit_in_cells(pyramid, grid.mesh, options.checks))
    return {.rejection = "boxes without digits"};
  // In a grid with a border, the cells would have been found, and the box could be any.
  if (has_border(grid) || runs_on(pyramid, grid.mesh, tone, options.checks))
    return {.rejection = "too many rows or columns"};
  return {.mesh = grid.mesh};
}

GridWindow find_grid_in_boxes(Pyramid& pyramid, const Lattice& boxes, LineTone tone,
                              const GridWindowOptions& options) {
  const int across = kUsualSize / kUsualBox;
  const GridMesh coarse = boxes.mesh(likely_origins(boxes, across, options).front(), across);
  std::vector<cv::Point2f> crossings = page_crossings(kUsualSize);
  for (cv::Point2f& point : crossings) point = coarse.to_frame(point / kUsualBox);
  const FittedMesh grid = fit_to_lines(pyramid, {kUsualSize, std::move(crossings)}, tone, options.boxes_fit);
  int box_sides_seen = 0;
  for (int axis = 0; axis < 2; ++axis) {
    for (int cell = 0; cell < kUsualSize; ++cell) {
      int in_view = 0;
      const int before = box_sides_seen;
      for (int line = 0; line <= kUsualSize; line += kUsualBox) {
        in_view += static_cast<int>(grid.side(axis, line, cell).in_view);
        box_sides_seen += static_cast<int>(grid.side(axis, line, cell).seen());
      }
      // A row or column that no box line crosses lies beside the grid.
      if (in_view > across && box_sides_seen == before) return {.rejection = "too few rows or columns"};
    }
  }
  if (box_sides_seen < 2 * across * kUsualSize || !grid.mesh.is_plausible())
    return {.rejection = "lines missing"};
  if (!digits_sit_in_cells(pyramid, grid.mesh, options.checks)) return {.rejection = "boxes without digits"};
  return {.mesh = grid.mesh};
}

bool is_keypad(Pyramid& pyramid, const FittedMesh& grid, LineTone tone, const GridWindowOptions& options) {
  // Some apps draw their cells as tiles, but then wider gaps show the boxes.
  return grid.mesh.size() < kUsualSize && read_box_lines(grid, options.box_lines) != BoxLines::kRegular &&
         cells_are_keys(pyramid, grid, tone, options.checks);
}

GridMesh best_placed(Pyramid& pyramid, const GridMesh& mesh, LineTone tone,
                     const GridWindowOptions& options) {
  if (mesh.size() != kUsualSize || !runs_on(pyramid, mesh, tone, options.checks)) return mesh;
  GridMesh best = mesh;
  float best_merit = merit_of(fit_to_lines(pyramid, mesh, tone, options.second_fit), options) +
                     options.lead_of_shifted_window;
  for (const cv::Point2f step : {cv::Point2f(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    std::vector<cv::Point2f> crossings = page_crossings(kUsualSize);
    for (cv::Point2f& point : crossings) point = mesh.to_frame(point + step);
    FittedMesh shifted = fit_to_lines(pyramid, {kUsualSize, std::move(crossings)}, tone, options.second_fit);
    if (merit_of(shifted, options) <= best_merit || !shifted.mesh.is_plausible()) continue;
    best_merit = merit_of(shifted, options);
    best = std::move(shifted.mesh);
  }
  return best;
}

}  // namespace lens
