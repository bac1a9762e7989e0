#include <doctest/doctest.h>

#include "overlay/board_picture.hpp"
#include "support/known_grid.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// A first reading with a thermometer whose two givens break it, and repeat in their box.
struct FirstReading {
  static constexpr int kCellPx = 60;
  Layout layout = puzzle_from("thermo: r1c1 r2c2").layout;
  PageReading reading = known_reading(layout, blank_puzzle(9));

  FirstReading() {
    reading.verdict.status = Status::kUncertain;
    reading.verdict.solution.clear();
    reading.verdict.puzzle.givens[0] = reading.verdict.puzzle.givens[10] = 5;
  }

  [[nodiscard]] cv::Mat board() const {
    CpuPainter painter;
    return board_picture(reading, puzzle_to_show(reading), {}, guide(view_of(reading), {}), kCellPx, 0,
                         painter)
        .pixels;
  }
  // "!" on red, "?" on lilac, or nothing, by the colour in a corner of the cell.
  [[nodiscard]] std::string flag_on(Cell cell) const {
    const cv::Vec3i bgr = board().at<cv::Vec3b>(cell / 9 * kCellPx + 55, cell % 9 * kCellPx + 5);
    return bgr[2] > bgr[0] + 40 ? "!" : bgr[0] > bgr[1] + 10 ? "?" : "";
  }
  [[nodiscard]] bool is_bulb_solid() const {
    cv::Mat is_grey;
    cv::inRange(board()(cv::Rect(20, 10, 20, 3)), cv::Scalar::all(0), cv::Scalar::all(kClueGrey.red),
                is_grey);
    return cv::countNonZero(is_grey) == 60;
  }
};

}  // namespace

TEST_CASE_FIXTURE(FirstReading,
                  "an unsettled page has striped marks, and no clashes from its rules or regions") {
  for (const Status status : {Status::kUncertain, Status::kUnsupported, Status::kComplete}) {
    reading.verdict.status = status;
    reading.verdict.conflicts = {0, 10};
    CHECK(flag_on(0) == "");
    CHECK(guide(view_of(reading), {}).ringed.empty());
    CHECK_FALSE(is_bulb_solid());
  }
  reading.verdict.puzzle.givens[8] = 5;
  CHECK(flag_on(8) == "?");
}

TEST_CASE_FIXTURE(FirstReading, "an unsettled cage has all of its dashes, in violet") {
  reading.verdict.puzzle = puzzle_from("cage: 10 r5c5 r5c6");
  const auto dash_pixels = [&](const cv::Scalar& bgr) {
    cv::Mat is_ink;
    cv::inRange(board()(cv::Rect(4 * kCellPx, 4 * kCellPx + 30, 2 * kCellPx, 28)), bgr, bgr, is_ink);
    return cv::countNonZero(is_ink);
  };
  const int violet = dash_pixels({200, 72, 128});
  CHECK(violet > 50);
  reading.verdict.status = Status::kMultipleSolutions;
  CHECK(dash_pixels({108, 96, 92}) == violet);
}

TEST_CASE_FIXTURE(FirstReading, "the judge or the user settles a page") {
  SUBCASE("the judge") {
    reading.verdict.status = Status::kNoSolution;
  }
  SUBCASE("the user") {
    reading.corrections.layout = layout;
  }
  CHECK(flag_on(0) == "!");
  CHECK(is_bulb_solid());
}

TEST_CASE_FIXTURE(FirstReading, "the board shows the rules that the question is about") {
  const Layout diagonal = puzzle_from("variant: diagonal").layout;
  reading.verdict.guess = Guess{diagonal};
  CHECK(marks_to_draw(reading, puzzle_to_show(reading).layout) == draw_rules(diagonal));
  CHECK(are_marks_tentative(reading, diagonal));
  CHECK(flag_on(0) == "");
}

TEST_CASE_FIXTURE(FirstReading, "an unsettled link keeps its drawing, and only its houses make clashes") {
  reading.stated =
      std::make_shared<const StatedPuzzle>(StatedPuzzle{.drawing = draw_rules(layout), .names_rules = false});
  CHECK(is_bulb_solid());
  CHECK(flag_on(0) == "!");
  reading.verdict.puzzle.givens[10] = 4;
  CHECK(flag_on(0) == "");
}

TEST_CASE_FIXTURE(FirstReading, "rules that a text names are settled, unless its words cast doubt on them") {
  reading.stated = std::make_shared<const StatedPuzzle>(StatedPuzzle{reading.verdict.puzzle});
  reading.verdict.puzzle.givens[10] = 4;
  CHECK(flag_on(0) == "!");
  reading.verdict.rules_advice = "A sentence is not understood.";
  CHECK(flag_on(0) == "");
}

}  // namespace lens::test
