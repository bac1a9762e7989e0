#include <doctest/doctest.h>

#include "media/frame_source.hpp"
#include "overlay/board_picture.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

// The digits of the grid that starts at `origin`.
Board part_of_twin(const Shape& shape, const Board& whole, Place origin) {
  Board part(81);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const Place place = shape.place_of(cell);
    const cv::Point at(place.column - origin.column, place.row - origin.row);
    if (cv::Rect(0, 0, 9, 9).contains(at)) part[9 * at.y + at.x] = whole[cell];
  }
  return part;
}

// Each grid is printed with its first cell at its origin, on one sheet that is photographed askew.
Frame photo_of_grids(const std::vector<std::pair<Board, Place>>& grids) {
  constexpr int kSide = 18;
  synth::Page sheet = print({.givens = Board(81), .title = ""});
  sheet.size = kSide;
  const int side_px = (kSide + 2 * synth::Page::kMarginCells) * sheet.cell_px;
  sheet.pixels = cv::Mat(side_px, side_px, CV_8UC3, synth::PageStyle().paper);
  for (const auto& [givens, origin] : grids) {
    const cv::Mat page = print({.givens = givens, .title = ""}).pixels;
    cv::Mat room = sheet.pixels(cv::Rect(cv::Point(origin.column, origin.row) * sheet.cell_px, page.size()));
    cv::min(room, page, room);
  }
  return photograph({{sheet, {.center = {500, 500}, .cell_px = 44, .roll = 3, .tilt = 10}}},
                    {.defocus_px = 0.6F, .noise = 2}, {1000, 1000});
}

cv::Mat screenshot_of(const Puzzle& puzzle, int cell_px) {
  CpuPainter painter;
  return puzzle_picture(puzzle, draw_rules(puzzle.layout), {}, cell_px, 30, painter).pixels;
}

Snapshot scan_still(const cv::Mat& picture) {
  Frame frame = frame_from_bgr(picture.clone());
  frame.still = true;
  return OfflineRunner().scan(frame);
}

}  // namespace

TEST_CASE("two grids that overlap are solved as one puzzle from a photo") {
  for (const Place second : {Place{6, 6}, {3, 3}, {0, 6}, {0, 3}, {3, 6}}) {
    INFO(second.row, " ", second.column);
    const Shape shape = Shape::overlapping(3, 3, {{0, 0}, second});
    const GeneratedPuzzle twin = generate_puzzle({shape}, 1, 0);
    const Snapshot snapshot =
        OfflineRunner().scan(photo_of_grids({{part_of_twin(shape, twin.givens, {0, 0}), {0, 0}},
                                             {part_of_twin(shape, twin.givens, second), second}}));
    REQUIRE(answer_of(snapshot) == to_text(twin.solution));
    CHECK(snapshot.grids[0].reading->layout().shape == shape);
  }
}

TEST_CASE("a samurai, a butterfly, a flower, a sohei and a windmill are found, also when turned") {
  const std::vector<std::vector<Place>> outlines = {Shape::samurai().grids(),
                                                    {{0, 0}, {0, 3}, {3, 0}, {3, 3}},
                                                    {{0, 3}, {3, 0}, {3, 6}, {6, 3}},
                                                    {{0, 6}, {6, 0}, {6, 12}, {12, 6}},
                                                    {{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}},
                                                    {{0, 0}, {3, 6}}};
  for (const std::vector<Place>& origins : outlines) {
    const Shape shape = Shape::overlapping(3, 3, origins);
    const GeneratedPuzzle puzzle = generate_puzzle({shape}, 1, shape.cell_count() * 2 / 5);
    INFO(shape.cell_count());
    const cv::Mat picture = screenshot_of(puzzle, 32);
    CHECK(answer_of(scan_still(picture)) == to_text(puzzle.solution));
    CHECK(answer_of(scan_still(picture.t())) == to_text(puzzle.solution));
  }
}

TEST_CASE("drawn clues are read on grids that overlap") {
  const Shape shape = Shape::overlapping(3, 3, {{0, 0}, {6, 6}});
  for (const RuleKind* kind : {&kinds::thermo(), &kinds::killer(), &kinds::xv()}) {
    INFO(std::string(kind->info.name));
    const GeneratedPuzzle puzzle = generate_variant({shape}, std::array{kind}, 1, 30);
    REQUIRE(Solver({shape}).solve(puzzle.givens).count != SolutionCount::kOne);
    CHECK(answer_of(scan_still(screenshot_of(puzzle, 60))) == to_text(puzzle.solution));
  }
}

TEST_CASE("a grid that needs its neighbour is not solved while that is cut off") {
  constexpr int kCellPx = 48;
  const Shape shape = Shape::overlapping(3, 3, {{0, 0}, {6, 6}});
  const GeneratedPuzzle twin = generate_puzzle({shape}, 1, 0);
  REQUIRE(Solver(Layout()).solve(part_of_twin(shape, twin.givens, {0, 0})).count != SolutionCount::kOne);
  const Snapshot snapshot = scan_still(screenshot_of(twin, kCellPx).colRange(0, 13 * kCellPx));
  REQUIRE_FALSE(snapshot.grids.empty());
  for (const GridView& grid : snapshot.grids) {
    CHECK(grid.status() != Status::kSolved);
    CHECK_FALSE(grid.reading->verdict.guess);
  }
  CHECK(std::ranges::any_of(snapshot.grids, [](const GridView& grid) {
    return grid.reading->reason.find("overlaps another") != std::string::npos;
  }));
}

TEST_CASE("two grids that only touch have no third between them") {
  const Board left = generate_puzzle({}, 1, 30).givens;
  const Board right = generate_puzzle({}, 2, 30).givens;
  const Snapshot snapshot = OfflineRunner().scan(photo_of_grids({{left, {0, 0}}, {right, {0, 9}}}));
  CHECK(snapshot.grids.size() == 2);
  for (const GridView& grid : snapshot.grids) {
    CHECK((grid.reading->givens() == left || grid.reading->givens() == right));
    CHECK_FALSE(grid.reading->seen.shares_boxes);
  }
}

}  // namespace lens::test
