#include <doctest/doctest.h>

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

}  // namespace

TEST_CASE("both of two grids that overlap are reported, and one that needs the other is not solved alone") {
  int needy_count = 0;
  int solved_count = 0;
  for (const Place second : {Place{6, 6}, {3, 3}, {0, 6}, {0, 3}, {3, 6}}) {
    for (const int given_count : {0, 80}) {
      INFO(second.row, " ", second.column, " ", given_count);
      const std::vector<Place> origins = {{0, 0}, second};
      const Shape shape = Shape::overlapping(3, 3, origins);
      const GeneratedPuzzle twin = generate_puzzle({shape}, 1, given_count);
      const auto givens_of = [&](int index) { return part_of_twin(shape, twin.givens, origins[index]); };
      std::vector<GridView> grids =
          OfflineRunner().scan(photo_of_grids({{givens_of(0), origins[0]}, {givens_of(1), second}})).grids;
      REQUIRE(grids.size() == 2);
      std::ranges::sort(grids, {}, [](const GridView& grid) { return grid.lines.mesh.corners()[0].x; });
      for (const int index : {0, 1}) {
        const PageReading& reading = *grids[index].reading;
        if (Solver(Layout()).solve(givens_of(index)).count == SolutionCount::kOne) {
          ++solved_count;
          CHECK(reading.verdict.solution == part_of_twin(shape, twin.solution, origins[index]));
          continue;
        }
        ++needy_count;
        CHECK(reading.verdict.status == Status::kUnsupported);
        CHECK_FALSE(reading.verdict.guess);
        CHECK(reading.reason.find("overlaps another") != std::string::npos);
      }
    }
  }
  CHECK(needy_count > 0);
  CHECK(solved_count > 0);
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
