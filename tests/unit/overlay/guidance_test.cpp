#include "overlay/guidance.hpp"

#include <doctest/doctest.h>

#include "overlay/board_picture.hpp"
#include "overlay/caption_layout.hpp"
#include "support/half_done.hpp"
#include "support/known_grid.hpp"
#include "support/sample_puzzles.hpp"
#include "vision/imgproc.hpp"

namespace lens::test {
namespace {

struct Guided : HalfDone {
  PageReading reading = known_reading(Layout(), puzzle, entries);
  int empty_cell = first_empty_cell();
  Candidate answer{empty_cell, puzzle.solution[empty_cell]};

  [[nodiscard]] int first_empty_cell() const {
    int cell = 0;
    while (puzzle.givens[cell] != 0 || entries[cell] != 0) ++cell;
    return cell;
  }

  // With a hint of two steps: an elimination, and the single that it leaves.
  [[nodiscard]] Guidance told(Mode mode, Disclosure::Requests requests = {}) const {
    const Step pointing{.technique = "Pointing",
                        .where = "Look at box 9.",
                        .area = {78, 79, 80},
                        .reasoning = "Because.",
                        .cells = {79, 80},
                        .candidates = {{79, 1}, {80, 1}},
                        .eliminations = {{72, 1}, {73, 1}}};
    const Step single{.technique = "Single",
                      .area = {72},
                      .candidates = {answer},
                      .placement = answer,
                      .conclusion = "It is so."};
    GridView grid = view_of(reading);
    grid.coaching.hint = std::make_shared<const Hint>(Hint{.steps = {pointing, single}});
    if (requests.puzzle.empty()) requests.puzzle = puzzle.solution;
    requests.givens = puzzle.givens;
    requests.entries = entries;
    return guide(grid, {.mode = mode, .requests = requests});
  }
};

// The part of one cell that the solution's digit covers on the board.
cv::Mat digit_on_board(const Layout& layout, int cell) {
  constexpr int kCellPx = 40;
  CpuPainter painter;
  const GridView grid = view_of(known_reading(layout, blank_puzzle(layout.size())));
  cv::Mat change;
  cv::absdiff(
      board_picture(*grid.reading, grid.reading->verdict.puzzle, {}, guide(grid, {}), kCellPx, 0, painter)
          .pixels,
      board_picture(*grid.reading, grid.reading->verdict.puzzle, {}, {}, kCellPx, 0, painter).pixels, change);
  cv::extractChannel(change.clone(), change, 2);
  return change(cv::Rect(cell * kCellPx, 0, kCellPx, kCellPx)) > 40;
}

}  // namespace

TEST_CASE_FIXTURE(Guided, "a solution that is only the setter's says so, and promises no hint") {
  reading = known_reading(Layout(), puzzle);
  reading.verdict.is_setters_word = true;
  CHECK(guide(view_of(reading), {.mode = Mode::kSolution}).detail ==
        "This is the setter's own solution, from the link.");
  CHECK(guide(view_of(reading), {.mode = Mode::kHint}).headline == "There are no hints for this puzzle");
}

TEST_CASE_FIXTURE(Guided, "Solution fills the empty cells and corrects the wrong one") {
  Board shown = entries;
  for (const ShownDigit& digit : told(Mode::kSolution).digits) {
    CHECK((digit.pen == Pen::kCorrection) == (digit.cell == wrong_cell));
    CHECK(shown[digit.cell] != digit.value);
    shown[digit.cell] = digit.value;
  }
  for (int cell = 0; cell < 81; ++cell) shown[cell] += puzzle.givens[cell];
  CHECK(shown == puzzle.solution);
  CHECK(guide(view_of(reading), {.mode = std::nullopt}).digits.empty());
}

TEST_CASE_FIXTURE(Guided, "Check counts and rings and reveals only on request") {
  CHECK(told(Mode::kCheck).headline == "1 mistake");
  CHECK(told(Mode::kCheck).ringed.empty());
  const Guidance ringed = told(Mode::kCheck, {.rings = true});
  CHECK(ringed.ringed == std::vector{wrong_cell});
  CHECK(ringed.digits.empty());
  const Guidance revealed = told(Mode::kCheck, {.revealed = {empty_cell}});
  REQUIRE(revealed.digits.size() == 1);
  CHECK(Candidate{revealed.digits[0].cell, revealed.digits[0].value} == answer);
  CHECK(told(Mode::kCheck, {.puzzle = Board(81, 1), .revealed = {empty_cell}}).digits.empty());
}

TEST_CASE_FIXTURE(Guided, "an entry that cannot be read is mentioned and is neither a mistake nor a finish") {
  for (int cell = 0; cell < 81; ++cell) entries[cell] = puzzle.givens[cell] == 0 ? puzzle.solution[cell] : 0;
  reading = known_reading(Layout(), puzzle, entries);
  CHECK(told(Mode::kCheck).celebrates);
  reading.entries.values[empty_cell] = 0;
  reading.entries.illegible = {empty_cell};
  const Guidance guidance = told(Mode::kCheck, {.rings = true});
  CHECK(guidance.headline == "No mistakes so far, but 1 entry cannot be read");
  CHECK(guidance.illegible == std::vector{empty_cell});
  CHECK(guidance.ringed.empty());
  CHECK_FALSE(guidance.celebrates);
}

TEST_CASE_FIXTURE(Guided,
                  "a hint goes from the mistakes through its steps and tells the digit only at the end") {
  const std::vector<std::string> headlines = {
      "First, there is a mistake", "Where to look",        "Pointing",
      "Pointing (step 1 of 2)",    "Single (step 2 of 2)", "It is so."};
  for (int stage = 0; stage < 6; ++stage) {
    const Guidance guidance = told(Mode::kHint, {.hint_stage = stage});
    CHECK(guidance.headline == headlines[stage]);
    CHECK(guidance.digits.size() == (stage == 5 ? 1 : 0));
    CHECK_FALSE(guidance.candidates.contains(answer));
    CHECK(guidance.candidates.contains({72, 1}) == (stage >= 3));
    CHECK(guidance.candidates.contains({73, 1}) == (stage == 3));
  }
  SUBCASE("and starts again once a given is corrected") {
    reading.verdict.puzzle.givens[empty_cell] = answer.value;
    CHECK(told(Mode::kHint, {.hint_stage = 5}).stage == 0);
  }
  SUBCASE("and starts again once the player writes") {
    reading.entries.values[empty_cell] = answer.value;
    CHECK(told(Mode::kHint, {.hint_stage = 5}).stage == 0);
  }
}

TEST_CASE("two-digit numbers fit their cell and a killer's digits keep clear of the sums") {
  Layout numbers{Shape::with_boxes(4, 4)};
  const int letter_width = cv::boundingRect(digit_on_board(numbers, 13)).width;
  numbers.alphabet = Alphabet::kNumbers;
  const cv::Rect fourteen = cv::boundingRect(digit_on_board(numbers, 13));
  CHECK(fourteen.width > 1.5 * letter_width);
  CHECK(fourteen.width < 32);

  Layout killer{Shape::with_boxes(2, 3)};
  CHECK(cv::boundingRect(digit_on_board(killer, 4)).y < 12);
  killer.add({cage({4, 5}, 11)});
  CHECK(cv::boundingRect(digit_on_board(killer, 4)).y > 14);
}

TEST_CASE("a caption stays in the frame and off the grid or else off what it speaks of") {
  Typeface typeface(FontWeight::kRegular);
  Caption caption{"Headline", "Some words that are too many for one line of a caption, and so are wrapped."};
  const auto area = [&] {
    return cv::Rect(std::get<Panel>(lay_out_caption(caption, {640, 480}, typeface)[0]).area);
  };
  caption.grid = {10, 20, 400, 450};
  CHECK((area() & caption.grid).empty());
  CHECK(area().br().x <= 640);
  caption.grid = {0, 0, 640, 480};
  caption.marks = {{320, 460}};
  CHECK_FALSE(area().contains(cv::Point(320, 460)));
}

TEST_CASE("the board draws each clue where it lies") {
  CpuPainter painter;
  const Puzzle puzzle = puzzle_from("thermo: r1c1 r2c2\nkropki: black r5c5 r5c6\nkropki: white r7c1 r8c1");
  const cv::Mat pixels = puzzle_picture(puzzle, draw_rules(puzzle.layout), {}, 60, 0, painter).pixels;
  const auto green_at = [&](int x, int y) { return pixels.at<cv::Vec3b>(y, x)[1]; };
  CHECK(green_at(30, 12) == kClueGrey.green);     // the bulb
  CHECK(green_at(90, 90) == kClueGrey.green);     // the tip
  CHECK(green_at(90, 108) == kBoardPaper.green);  // no second bulb
  CHECK(green_at(304, 270) == 0);
  CHECK(green_at(30, 420) == 255);
}

}  // namespace lens::test
