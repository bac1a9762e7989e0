#include <doctest/doctest.h>

#include <opencv2/imgproc.hpp>

#include "media/frame_source.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

using synth::OuterLine;
using synth::PageStyle;
using synth::Pose;

// Every given is needed, so that hiding one leaves several solutions.
GeneratedPuzzle minimal_puzzle() {
  return generate_puzzle(Layout(), 3, 0);
}

std::string reason_for(const Frame& frame) {
  const Snapshot snapshot = OfflineRunner().scan(frame);
  REQUIRE(answer_of(snapshot) == "uncertain");
  return snapshot.grids[0].reading->reason;
}

}  // namespace

TEST_CASE("every kind of print is solved") {
  const cv::Scalar dark = cv::Scalar::all(28);
  const cv::Scalar light = cv::Scalar::all(230);
  OfflineRunner runner;
  std::uint32_t seed = 10;
  for (const PageStyle& style :
       {PageStyle{.box_line = 0.16F, .border_line = 0.2F}, PageStyle{.border = OuterLine::kDouble},
        PageStyle{.border = OuterLine::kMissing}, PageStyle{.thin_lines = synth::ThinLines::kDotted},
        PageStyle{.thin_line_opacity = 0.2F}, PageStyle{.box_line = 0.022F, .border_line = 0.022F},
        PageStyle{.frame_gap = 1}, PageStyle{.frame_gap = 0.3F},
        PageStyle{.ink = {40, 40, 210}, .line_colour = {180, 120, 40}},
        PageStyle{.shade = {150, 190, 150}, .shading = synth::Shading::kBoxes},
        PageStyle{.show_through = 0.15F, .body_text = true},
        PageStyle{.paper = dark, .ink = light, .line_colour = light / 2},
        PageStyle{.paper = dark * 2, .ink = light, .line_colour = dark / 4}}) {
    const synth::PuzzlePage page = synth::make_puzzle_page(++seed, style);
    INFO(seed);
    CHECK(answer_of(runner.scan(photograph({{page.page, kHeldUp}}))) == to_text(page.puzzle.solution));
  }
}

TEST_CASE("every pose is solved with the first cell where a reader has it") {
  const synth::PuzzlePage page = synth::make_puzzle_page(6);
  const cv::Point2f middle(320, 240);
  OfflineRunner runner;
  for (const Pose& pose : {Pose{middle, 34, 45}, Pose{middle, 36, 180}, Pose{middle, 36, 265, 20},
                           Pose{middle, 36, 100, 0, 0, true}, Pose{middle, 44, 10, 60}, Pose{middle, 18},
                           Pose{{176, 240}, 40}}) {
    const Snapshot snapshot = runner.scan(photograph({{page.page, pose}}));
    INFO("roll ", pose.roll, ", cell ", pose.cell_px);
    REQUIRE(answer_of(snapshot) == to_text(page.puzzle.solution));
    CHECK(std::ranges::max(center_errors(snapshot.grids[0].lines.mesh, pose)) < 0.06F);
  }
}

TEST_CASE("a grid that is ruled by hand, with cells of very different widths, is solved") {
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), 4, 30);
  const std::array<int, 10> columns = {60, 100, 150, 174, 224, 280, 306, 356, 404, 454};
  const std::array<int, 10> rows = {50, 90, 132, 182, 210, 262, 298, 358, 402, 440};
  const synth::Page page = print({.givens = puzzle.givens});
  cv::Mat paper(490, 520, CV_8UC3, PageStyle().paper);
  for (int cell = 0; cell < 81; ++cell) {
    const auto [y, x] = std::div(cell, 9);
    const cv::Point corner = (cv::Point(x, y) + cv::Point(1, 1) * synth::Page::kMarginCells) * page.cell_px;
    const cv::Rect digit(corner + cv::Point(page.cell_px / 4, page.cell_px / 8),
                         cv::Size(page.cell_px / 2, page.cell_px * 3 / 4));
    const cv::Rect place((columns[x] + columns[x + 1]) / 2 - 9, (rows[y] + rows[y + 1]) / 2 - 13, 18, 27);
    cv::resize(page.pixels(digit), paper(place), place.size(), 0, 0, cv::INTER_AREA);
  }
  for (int line = 0; line <= 9; ++line) {
    const int slant = line % 3 * 2 - 2;
    const int width = line % 3 == 0 ? 2 : 1;
    cv::line(paper, {columns[line] - slant, 42}, {columns[line] + slant, 448}, {110, 40, 40}, width,
             cv::LINE_AA);
    cv::line(paper, {52, rows[line] + slant}, {462, rows[line] - slant}, {110, 40, 40}, width, cv::LINE_AA);
  }
  Frame frame = frame_from_bgr(paper);
  frame.still = true;
  CHECK(answer_of(OfflineRunner().scan(frame)) == to_text(puzzle.solution));
}

TEST_CASE("the thin digits of a blurred photo are not taken for a player's") {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    const GeneratedPuzzle puzzle = generate_puzzle(Layout(), seed, 28);
    const Snapshot snapshot = OfflineRunner().scan(
        photograph({{print({.givens = puzzle.givens}), kHeldUp}}, {.defocus_px = 2.4F, .noise = 3}));
    INFO(seed);
    CHECK(snapshot.grids.at(0).reading->givens() == puzzle.givens);
  }
}

TEST_CASE("two puzzles are solved and the printed solution beside them is not") {
  const synth::PuzzlePage left = synth::make_puzzle_page(1);
  const synth::PuzzlePage right = synth::make_puzzle_page(2);
  const synth::Page yesterday = print({.givens = synth::make_puzzle_page(3).puzzle.solution});
  const Snapshot snapshot = OfflineRunner().scan(photograph(
      {{left.page, {{260, 300}, 40}}, {right.page, {{760, 300}, 36}}, {yesterday, {{1130, 300}, 21}}}, {},
      {1280, 600}));
  REQUIRE(snapshot.grids.size() == 3);
  CHECK(snapshot.grids[0].reading->verdict.solution == left.puzzle.solution);
  CHECK(snapshot.grids[1].reading->verdict.solution == right.puzzle.solution);
  CHECK(snapshot.grids[2].status() == Status::kComplete);
}

TEST_CASE("puzzles that are broken as printed or follow other rules get no answer") {
  const auto answer_to = [](const synth::PageContent& content) {
    return answer_of(OfflineRunner().scan(photograph({{print(content), kHeldUp}})));
  };
  Board givens = minimal_puzzle().givens;
  *std::ranges::find_if(givens, [](int value) { return value != 0; }) = 0;
  CHECK(answer_to({.givens = givens}) == "multiple_solutions");
  givens[0] = givens[8] = 4;
  CHECK(answer_to({.givens = givens}) == "no_solution");

  std::vector<int> regions(81);
  for (int cell = 0; cell < 81; ++cell)
    regions[cell] = (cell / 9 + cell % 9 / 2 % 2) % 9 / 3 * 3 + (cell % 9 + cell / 9 % 2) % 9 / 3;
  CHECK(answer_to({.givens = minimal_puzzle().givens, .layout = {Shape::with_regions(9, regions)}}) ==
        "unsupported");
}

TEST_CASE("when it will not answer it says what would help") {
  const synth::Page page = print({.givens = minimal_puzzle().givens});
  // However well the network reads, it cannot know the digits under these blots.
  synth::Page blotted = print({.givens = minimal_puzzle().givens});
  for (int column = 0; column < 9; ++column) {
    cv::circle(blotted.pixels, cv::Point(2 * column + 5, 13) * (blotted.cell_px / 2), 21, cv::Scalar::all(40),
               cv::FILLED);
  }
  CHECK(reason_for(photograph({{blotted, kHeldUp}})).starts_with("Something covers r5c"));
  CHECK(reason_for(photograph({{page, {{100, 240}, 40}}})).find("out of view") != std::string::npos);
  CHECK(reason_for(photograph({{blotted, {{320, 240}, 14}}})).find("move closer") != std::string::npos);
  CHECK(reason_for(photograph({{blotted, kHeldUp}}, {.defocus_px = 3, .noise = 2})) ==
        "The picture is blurred; hold still, or give the camera room to focus.");
  // Without a camera's grain it is a screenshot.
  CHECK(reason_for(photograph({{blotted, kHeldUp}}, {.defocus_px = 3})) ==
        "The picture is blurred; open a sharper copy.");

  for (const auto& [colour, advice] : {std::pair{255, "Glare hides r"}, {120, "Something covers r"}}) {
    cv::Mat bgr = photograph({{page, kHeldUp}}, {.exposure = 0.85F}).colour;
    cv::circle(bgr, {300, 220}, 85, cv::Scalar::all(colour), cv::FILLED);
    Frame frame = frame_from_bgr(bgr);
    frame.still = true;
    CHECK(reason_for(frame).starts_with(advice));
  }
}

}  // namespace lens::test
