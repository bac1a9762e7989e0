#include "vision/detect/detector.hpp"

#include <optional>
#include <utility>

#include "vision/detect/overlaps.hpp"
#include "vision/imgproc.hpp"
#include "vision/lines/line_pattern.hpp"
#include "vision/lines/square_mesh.hpp"
#include "vision/lines/uneven_mesh.hpp"
#include "vision/restore.hpp"

namespace lens {
namespace {

// A cell at the middle of `quad`, if that holds so many.
Quad middle_cell(const Quad& quad, cv::Size cells) {
  const cv::Matx33d frame_from_unit = quad_from_unit(quad);
  Quad cell = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (cv::Point2f& corner : cell) {
    const cv::Point2f place = corner + cv::Point2f(cv::Point(cells.width / 2, cells.height / 2));
    corner = project(frame_from_unit,
                     {place.x / static_cast<float>(cells.width), place.y / static_cast<float>(cells.height)});
  }
  return cell;
}

// A seed is a cell, or a box or whole grid whose thinner lines did not survive the threshold.
std::vector<cv::Size> cells_it_may_hold(const Quad& seed, const DetectorOptions& options) {
  std::vector<cv::Size> counts = {{1, 1}, {kUsualBox, kUsualBox}, {kUsualSize, kUsualSize}};
  const cv::Size2d sides(cv::norm(seed[1] - seed[0]), cv::norm(seed[3] - seed[0]));
  // Often the thin lines survive in one direction only.
  for (const cv::Size strip : {cv::Size(1, kUsualBox), {kUsualBox, 1}}) {
    if (std::abs(std::log(sides.aspectRatio() / strip.aspectRatio())) < options.max_box_distortion)
      counts.insert(counts.begin(), strip);
  }
  for (const int size : {4, 6, 8, 12, 16}) {
    for (const cv::Size box : box_shapes(size)) {
      const bool fits =
          std::abs(std::log(sides.aspectRatio() / box.aspectRatio())) < options.max_box_distortion;
      if (fits && sides.area() > size * options.smallest_rare_cell_px * options.smallest_rare_cell_px)
        counts.push_back(box);
    }
  }
  return counts;
}

Quad outline_of(const Lattice& lattice) {
  std::vector<cv::Point2f> points;
  for (const cv::Point cell : lattice.cells()) {
    for (const cv::Point2f corner : lattice.cell_quad(cell)) points.push_back(corner);
  }
  Quad outline;
  cv::minAreaRect(points).points(outline.data());
  return outline;
}

class GridSearch {
 public:
  GridSearch(Pyramid& pyramid, const SearchPass& pass, std::vector<GridMesh> known,
             const DetectorOptions& options, SearchLog* log)
      : pyramid_(pyramid), pass_(pass), options_(options), taken_(std::move(known)), log_(log) {}

  SearchResult run(const std::vector<Quad>& seeds) {
    for (const Quad& seed : seeds) {
      for (const cv::Size cells : cells_it_may_hold(seed, options_)) {
        if (is_spent() || is_taken(middle_of(seed))) break;
        const Quad cell = cells.area() == 1 ? seed : middle_cell(seed, cells);
        if (signed_area(cell) < options_.smallest_cell_px * options_.smallest_cell_px) continue;
        if (grow_from(cell)) break;
      }
    }
    for (const Lattice& boxes : box_lattices_) {
      if (is_taken(middle_of(outline_of(boxes)))) continue;
      consider(boxes, find_grid_in_boxes(pyramid_, boxes, pass_.tone, options_.window));
    }
    if (taken_.empty()) try_as_middle_boxes(seeds);
    result_.is_complete = !is_spent();
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_spent() const { return result_.cells_measured >= pass_.cell_budget; }

  [[nodiscard]] bool is_taken(cv::Point2f point) const {
    return std::ranges::any_of(taken_, [&](const GridMesh& mesh) { return mesh.contains(point); });
  }

  // A screen without a border has few closed shapes, so only the largest are tried.
  void try_as_middle_boxes(std::vector<Quad> seeds) {
    constexpr std::size_t kMostTried = 2;
    const float least_side = 2 * options_.smallest_cell_px * static_cast<float>(kUsualBox);
    std::erase_if(seeds, [&](const Quad& seed) {
      const float side = std::sqrt(signed_area(seed));
      return side < least_side || 3 * side > static_cast<float>(pyramid_.frame_size().height);
    });
    std::ranges::stable_sort(seeds, std::greater{}, signed_area);
    for (std::size_t i = 0; i < std::min(seeds.size(), kMostTried) && taken_.empty(); ++i) {
      result_.cells_measured += kUsualSize * kUsualSize;
      const GridWindow window = find_grid_around_box(pyramid_, seeds[i], pass_.tone, options_.window);
      if (window.rejection.empty()) take(window);
    }
  }

  // True if `cell` belongs to a lattice with enough cells to be a grid.
  bool grow_from(const Quad& cell) {
    if (pass_.dismissed != nullptr && pass_.dismissed->has(cell, options_.dismissed_reach_cells)) return true;
    if (result_.visited.has(cell, options_.visited_reach_cells)) return false;
    Lattice lattice(pyramid_, cell, pass_.tone, options_.lattice);
    const auto cell_count = static_cast<int>(lattice.cells().size());
    result_.cells_measured += lattice.cells_measured();
    result_.visited.add(lattice);
    if (cell_count >= options_.fewest_cells) {
      const bool is_large = cell_count >= 2 * kUsualSize;
      result_.cells_measured += is_large ? 2 * kUsualSize * kUsualSize : cell_count;  // fitting meshes
      const GridWindow window = find_grid_window(pyramid_, lattice, pass_.tone, options_.window);
      consider(lattice, window);
      return window.rejection.empty() || (is_large && window.rejection != kLinesInsideCells);
    }
    const bool roomy =
        std::sqrt(signed_area(cell)) > 1.5F * options_.smallest_cell_px * static_cast<float>(kUsualBox);
    if (std::abs(cell_count - kUsualSize) <= 3 && roomy) {
      result_.cells_measured += kUsualSize * kUsualSize;
      box_lattices_.push_back(std::move(lattice));
    } else if (cell_count >= kUsualSize - 2) {
      consider(lattice, {.rejection = "too few cells"});
    }
    return false;
  }

  void consider(const Lattice& lattice, const GridWindow& window) {
    std::string_view rejection = window.rejection;
    if (rejection.empty() && is_taken(middle_of(window.mesh.corners()))) rejection = "overlaps a grid";
    if (log_ != nullptr) {
      log_->candidates.push_back(
          {rejection.empty() ? window.mesh.corners() : outline_of(lattice), rejection});
    }
    if (rejection.empty()) take(window);
  }

  void take(const GridWindow& window) {
    const LineTone tone = window.has_light_lines ? LineTone::kLight : pass_.tone;
    result_.grids.push_back(
        {fit_to_lines(pyramid_, facing_up(best_placed(pyramid_, window.mesh, tone, options_.window)), tone,
                      options_.final_fit),
         tone});
    taken_.push_back(result_.grids.back().lines.mesh);
  }

  Pyramid& pyramid_;
  const SearchPass& pass_;
  const DetectorOptions& options_;
  std::vector<GridMesh> taken_;

  SearchLog* log_;

  std::vector<Lattice> box_lattices_;  // tried last, if no lattice of cells claims their place
  SearchResult result_;
};

// With what is seen along its lines, which stay where they are.
FittedMesh probed_on(Pyramid& pyramid, const GridMesh& mesh, LineTone tone) {
  return {mesh, fit_to_lines(pyramid, mesh, tone, {.search_radius_cells = 0.05F}).sides};
}

// Moire drowns the lines of a photographed screen, but is paler than they are.
std::vector<FoundGrid> search_darkest_ink(Pyramid& pyramid, int level_index, const DetectorOptions& options) {
  constexpr float kCellsAcross = 14;  // a guess, for a grid that fills much of the picture
  const PyramidLevel& level = pyramid.level(level_index);
  Pyramid inked(restored(level.pixels,
                         static_cast<float>(std::min(level.pixels.rows, level.pixels.cols)) / kCellsAcross,
                         Restoration::kKeepDarkestInk));
  std::vector<FoundGrid> grids = search_grids(inked, {}, {}, options, nullptr).grids;
  for (FoundGrid& grid : grids)
    grid.lines.mesh = grid.lines.mesh.mapped([&](cv::Point2f point) { return level.to_frame(point); });
  // The restoration wipes out a dark ground, and leaves the gaps between keys as lines.
  std::erase_if(grids, [&](const FoundGrid& grid) {
    return is_keypad(pyramid, grid.lines, grid.tone, options.window);
  });
  return grids;
}

// Cages with pale lines between them leave no cell to start from, but a screenshot's border is still a
// square.
std::vector<FoundGrid> search_square_borders(Pyramid& pyramid, const DetectorOptions& options) {
  constexpr float kSquareness = 0.9F;
  const cv::Mat& grey = pyramid.level(0).pixels;
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(~threshold_paper(grey, LineTone::kDark, options.seeds), outlines, cv::RETR_EXTERNAL,
                   cv::CHAIN_APPROX_SIMPLE);
  std::vector<FoundGrid> grids;
  for (const std::vector<cv::Point>& outline : outlines) {
    const cv::Rect2f area = cv::boundingRect(outline);
    const auto [shorter, longer] = std::minmax(area.width, area.height);
    if (shorter < kSquareness * longer || shorter < kUsualSize * options.smallest_rare_cell_px) continue;
    for (const int size : {kUsualSize, 8, 6}) {
      const std::optional<GridMesh> mesh = square_mesh_in(grey, area, size, LineTone::kDark);
      if (!mesh) continue;
      const FittedMesh lines = probed_on(pyramid, *mesh, LineTone::kDark);
      if (has_some_heavy_lines(lines, options.window.heavy_line_ratio)) grids.push_back({lines});
      break;
    }
  }
  return grids;
}

bool have_one_middle(const GridMesh& a, const GridMesh& b) {
  return cv::norm(middle_of(a.corners()) - middle_of(b.corners())) < a.cell_px();
}

// Grids that overlap or touch make one lattice, of which a search takes only one window.
void add_overlapping_grids(Pyramid& pyramid, const DetectorOptions& options, std::vector<FoundGrid>& grids) {
  std::vector<FoundGrid> queue = std::exchange(grids, {});
  for (std::size_t index = 0; index < queue.size(); ++index) {
    FoundGrid grid = queue[index];
    const auto overlapping = [&](const FittedMesh& lines) {
      return grids_overlapping(pyramid, lines.mesh, grid.tone, options.window);
    };
    const std::vector<FittedMesh> others = overlapping(grid.lines);
    for (const FittedMesh& other : others) {
      const auto is_same = [&](const FoundGrid& each) {
        return have_one_middle(each.lines.mesh, other.mesh);
      };
      const bool is_in_view = 2 * other.sides_in_view() >= std::ssize(other.sides);
      if (is_in_view && queue.size() <= options.most_grids && std::ranges::none_of(queue, is_same))
        queue.push_back({fit_to_lines(pyramid, other.mesh, grid.tone, options.final_fit), grid.tone});
    }
    const auto confirms = [&](const FittedMesh& other) {
      return std::ranges::any_of(overlapping(other), [&](const FittedMesh& each) {
        return have_one_middle(each.mesh, grid.lines.mesh);
      });
    };
    // Such a window lies across grids that only touch.
    if (others.size() >= 2 && std::ranges::none_of(others, confirms)) continue;
    grid.shares_boxes = !others.empty();
    grids.push_back(std::move(grid));
  }
}

int coarse_level(const Pyramid& pyramid, const DetectorOptions& options) {
  int level = 0;
  const cv::Size size = pyramid.frame_size();
  for (int side = std::max(size.width, size.height); side > options.coarse_side_px; side /= 2) ++level;
  return level;
}

}  // namespace

SearchResult search_grids(Pyramid& pyramid, const SearchPass& pass, const std::vector<GridMesh>& known,
                          const DetectorOptions& options, SearchLog* log) {
  const int index = coarse_level(pyramid, options) + pass.halvings_from_coarse;
  if (index < 0) return {};
  const PyramidLevel& level = pyramid.level(index);
  // Only the seeds come from the band; a lattice grows wherever it leads.
  const cv::Range rows(level.pixels.rows * pass.band / pass.band_count,
                       level.pixels.rows * (pass.band + 1) / pass.band_count);
  if (rows.size() < 2) return {};
  const std::vector<Quad> seeds =
      find_seeds(threshold_paper(level.pixels.rowRange(rows), pass.tone, options.seeds), level, rows.start,
                 options.seeds);
  return GridSearch(pyramid, pass, known, options, log).run(seeds);
}

cv::Mat thresholded_view(Pyramid& pyramid, const DetectorOptions& options) {
  return threshold_paper(pyramid.level(coarse_level(pyramid, options)).pixels, LineTone::kDark,
                         options.seeds);
}

std::vector<FoundGrid> search_thoroughly(Pyramid& pyramid, const DetectorOptions& options, SearchLog* log) {
  std::vector<FoundGrid> grids;
  std::vector<GridMesh> known;
  for (const LineTone tone : {LineTone::kDark, LineTone::kLight}) {
    for (const int halvings : {0, 1, -1, -2}) {
      const bool last_resort = halvings == -2 || (tone == LineTone::kLight && halvings != 0);
      if (last_resort && !grids.empty()) continue;
      // A pass gets a new budget for as long as it finds grids.
      for (bool goes_on = true; goes_on && grids.size() <= options.most_grids;) {
        SearchResult result = search_grids(pyramid, {halvings, tone}, known, options, log);
        goes_on = !result.is_complete && !result.grids.empty();
        for (FoundGrid& grid : result.grids) {
          known.push_back(grid.lines.mesh);
          grids.push_back(std::move(grid));
        }
      }
    }
  }
  add_overlapping_grids(pyramid, options, grids);
  if (grids.empty())
    grids = search_darkest_ink(pyramid, std::max(0, coarse_level(pyramid, options) - 1), options);
  for (FoundGrid& grid : grids) {
    if (const std::optional<GridMesh> square =
            square_mesh_near(pyramid.level(0).pixels, grid.lines.mesh, grid.tone)) {
      FittedMesh whole = probed_on(pyramid, *square, grid.tone);
      // Dashes had pulled the mesh off only some of its lines.
      for (std::size_t side = 0; side < whole.sides.size(); ++side) {
        if (grid.lines.sides[side].seen()) whole.sides[side] = grid.lines.sides[side];
      }
      grid.lines = std::move(whole);
    } else {
      grid.lines = uneven_mesh_near(pyramid, grid.lines, grid.tone).value_or(grid.lines);
    }
  }
  if (grids.empty()) grids = search_square_borders(pyramid, options);
  std::ranges::stable_sort(grids, std::greater{},
                           [](const FoundGrid& grid) { return grid.lines.mesh.cell_px(); });
  return grids;
}

}  // namespace lens
