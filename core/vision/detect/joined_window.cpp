// Which 9x9 grids a lattice is made of, when they share boxes.

#include "vision/detect/grid_window.hpp"
#include "vision/imgproc.hpp"

namespace lens {
namespace {

constexpr int kBoxesAcross = kPartSize / kUsualBox;
constexpr int kBoxMapSide = Lattice::kSpan / kUsualBox + 2;

// How many of the lattice's cells each box holds.
struct BoxMap {
  cv::Point first;  // the lattice's cell at which the first box starts
  cv::Mat_<int> counts;
};

// Boxes that are rightly placed are full or empty.
BoxMap boxes_of(const Lattice& lattice) {
  BoxMap best;
  for (int shift = 0; shift < kUsualBox * kUsualBox; ++shift) {
    BoxMap map{{-(shift % kUsualBox), -(shift / kUsualBox)}, cv::Mat_<int>(kBoxMapSide, kBoxMapSide, 0)};
    for (const cv::Point cell : lattice.cells())
      ++map.counts((cell.y - map.first.y) / kUsualBox, (cell.x - map.first.x) / kUsualBox);
    if (shift == 0 || map.counts.dot(map.counts) > best.counts.dot(best.counts)) best = map;
  }
  return best;
}

// In boxes. A window without a box of its own lies across others, and need not be a sudoku.
std::vector<cv::Rect> grids_among(const cv::Mat& is_box) {
  std::vector<cv::Rect> windows;
  cv::Mat_<int> cover(is_box.size(), 0);
  for (int y = 0; y + kBoxesAcross <= is_box.rows; ++y) {
    for (int x = 0; x + kBoxesAcross <= is_box.cols; ++x) {
      const cv::Rect window(x, y, kBoxesAcross, kBoxesAcross);
      if (cv::countNonZero(is_box(window)) < window.area()) continue;
      windows.push_back(window);
      cover(window) += 1;
    }
  }
  std::vector<cv::Rect> grids;
  cv::Mat left_over = is_box.clone();
  for (const cv::Rect& window : windows) {
    if (cv::countNonZero(cover(window) == 1) == 0) continue;
    grids.push_back(window);
    left_over(window) = 0;
  }
  // What they leave is the middle of the grid that joins them, as in a windmill.
  const cv::Rect middle = cv::boundingRect(left_over);
  for (const cv::Rect& window : windows) {
    if (!middle.empty() && window.tl() + window.br() == middle.tl() + middle.br()) grids.push_back(window);
  }
  return grids;
}

bool hang_together(std::vector<cv::Rect> grids) {
  auto joined = grids.begin() + 1;
  for (auto grid = grids.begin(); grid != joined; ++grid)
    joined =
        std::partition(joined, grids.end(), [&](const cv::Rect& other) { return !(other & *grid).empty(); });
  return joined == grids.end();
}

// Of a mesh whose first square is the lattice's `origin`. Its parts start in its first row and column however
// the lattice is turned.
GridMesh upright_mesh(const Lattice& lattice, cv::Point origin, int size, std::vector<cv::Point> parts) {
  const GridMesh mesh = facing_up({size, lattice.mesh(origin, size).crossings(), std::move(parts)});
  parts = mesh.parts();
  const cv::Point first = cv::boundingRect(parts).tl();
  for (cv::Point& part : parts) part -= first;
  std::vector<cv::Point2f> crossings = page_crossings(size);
  for (cv::Point2f& point : crossings) point = mesh.to_frame(point + cv::Point2f(first));
  return {size, std::move(crossings), std::move(parts)};
}

bool is_a_sudoku(Pyramid& pyramid, const GridMesh& part, LineTone tone, const GridWindowOptions& options,
                 bool needs_boxes) {
  const FittedMesh grid = fit_to_lines(pyramid, part, tone, options.second_fit);
  return static_cast<float>(grid.sides_seen()) >
             options.min_seen_other_size * static_cast<float>(grid.sides.size()) &&
         (!needs_boxes || read_box_lines(grid, options.box_lines) == BoxLines::kRegular);
}

}  // namespace

GridWindow find_joined_grids(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                             const GridWindowOptions& options) {
  // Two grids that share all but three boxes have 108.
  constexpr int kFewestCells = 100;
  const auto count = static_cast<float>(lattice.cells().size());
  if (count < kFewestCells) return {.rejection = "too narrow"};
  const BoxMap boxes = boxes_of(lattice);
  // A lattice may run on for a row beyond its grid.
  const cv::Mat is_box = boxes.counts > kUsualBox;
  const std::vector<cv::Rect> grids = grids_among(is_box);
  if (grids.size() < 2 || !hang_together(grids)) return {.rejection = "not grids that overlap"};
  cv::Mat is_held = cv::Mat::zeros(is_box.size(), CV_8U);
  for (const cv::Rect& grid : grids) is_held(grid) = 255;
  const cv::Rect bounds = cv::boundingRect(is_held);
  const auto held = static_cast<float>(cv::mean(boxes.counts, is_held)[0] * cv::countNonZero(is_held));
  if (cv::countNonZero(is_box & ~is_held) > 0 || held < options.min_share_in_parts * count)
    return {.rejection = "not grids that overlap"};

  std::vector<cv::Point> parts;
  parts.reserve(grids.size());
  for (const cv::Rect& grid : grids) parts.push_back((grid.tl() - bounds.tl()) * kUsualBox);
  const GridMesh guess = upright_mesh(lattice, boxes.first + bounds.tl() * kUsualBox,
                                      std::max(bounds.width, bounds.height) * kUsualBox, std::move(parts));
  if (!guess.is_plausible()) return {.rejection = "not a page's shape"};
  GridMesh mesh = fit_to_lines(pyramid, fit_to_lines(pyramid, guess, tone, options.first_fit).mesh, tone,
                               options.second_fit)
                      .mesh;
  // A mere rectangle could be any table, or one grid of another size.
  const bool needs_boxes = cv::countNonZero(is_held) == bounds.area();
  if (!mesh.is_plausible() || !std::ranges::all_of(mesh.parts(), [&](cv::Point origin) {
        return is_a_sudoku(pyramid, mesh.part_at(origin), tone, options, needs_boxes);
      }))
    return {.rejection = "lines missing"};
  return {.mesh = std::move(mesh)};
}

}  // namespace lens
