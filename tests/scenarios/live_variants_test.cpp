// Variants without givens in a video, where only their drawing tells one page from another.

#include <doctest/doctest.h>

#include <set>

#include "overlay/compose.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"
#include "synth/obstacles.hpp"

namespace lens::test {
namespace {

GeneratedPuzzle without_givens(const std::vector<const RuleKind*>& mix, std::uint32_t seed) {
  while (true) {
    GeneratedPuzzle puzzle = generate_variant({Shape::with_boxes(2, 3)}, mix, seed++, 0);
    if (std::ranges::max(puzzle.givens) == 0) return puzzle;
  }
}

synth::Page untitled_page(const Puzzle& puzzle) {
  return print({.givens = puzzle.givens, .title = "", .layout = puzzle.layout});
}

synth::Pose pose_at(int index) {
  return synth::hand_held({{320, 240}, 52, 3, 10}, index / 30.0, 1);
}

// Shows the page for some frames, and returns the last snapshot.
Snapshot hold_up(const synth::Page& page, int frames, OfflineRunner& runner, int& index) {
  Snapshot last;
  for (const int end = index + frames; index < end; ++index)
    last = runner.step(film({{page, pose_at(index)}}, index));
  return last;
}

}  // namespace

TEST_CASE("a finger that passes over a page of lines does not take its answer away") {
  const GeneratedPuzzle puzzle = without_givens({&kinds::thermo(), &kinds::arrow()}, 0);
  const synth::Page page = untitled_page(puzzle);
  OfflineRunner runner;
  int index = 0;
  REQUIRE(answer_of(hold_up(page, 8, runner, index)) == to_text(puzzle.solution));
  for (int step = 0; step < 24; ++step, ++index) {
    Frame frame = film({{page, pose_at(index)}}, index);
    cv::Mat hidden = cv::Mat::zeros(frame.grey.size(), CV_8U);
    const cv::Point2f tip(200 + 10 * static_cast<float>(step), 290);
    for (cv::Mat* pixels : {&frame.colour, &frame.grey}) {
      synth::Dice dice(1);
      synth::place_obstacle(synth::Obstacle::kFinger, tip, {0, 1}, 52, dice, *pixels, hidden);
    }
    INFO(step);
    CHECK(answer_of(runner.step(frame)) == to_text(puzzle.solution));
  }
}

TEST_CASE("a puzzle whose only clues are outside the grid shows its answer, and the next one shows its own") {
  OfflineRunner runner;
  int index = 0;
  const GeneratedPuzzle first = without_givens({&kinds::littlekiller()}, 0);
  const GeneratedPuzzle second = without_givens({&kinds::littlekiller()}, 50);
  REQUIRE(first.solution != second.solution);
  CHECK(answer_of(hold_up(untitled_page(first), 10, runner, index)) == to_text(first.solution));
  const synth::Page page = untitled_page(second);
  CHECK(answer_of(hold_up(page, 1, runner, index)) != to_text(first.solution));
  CHECK(answer_of(hold_up(page, 25, runner, index)) == to_text(second.solution));
}

TEST_CASE("a page that returns is known by its drawing, and one that lacks a clue of it gets no answer") {
  const GeneratedPuzzle puzzle = without_givens({&kinds::thermo(), &kinds::arrow()}, 0);
  OfflineRunner runner;
  int index = 0;
  const auto show = [&](const Puzzle& shown) {
    for (const int end = index + 12; index < end; ++index) runner.step(film({}, index));
    return hold_up(untitled_page(shown), 10, runner, index);
  };
  const Snapshot first = show(puzzle);
  const Snapshot again = show(puzzle);
  REQUIRE(answer_of(first) == to_text(puzzle.solution));
  REQUIRE(answer_of(again) == to_text(puzzle.solution));
  CHECK(again.grids[0].page_id == first.grids[0].page_id);

  Puzzle open = puzzle;
  while (Solver(open.layout).solve(open.givens).count == SolutionCount::kOne) open.layout.rules.pop_back();
  CHECK(answer_of(show(open)) != to_text(puzzle.solution));
}

TEST_CASE("a killer in an unsteady hand stays one page") {
  const GeneratedPuzzle puzzle = generate_killer({}, 3);
  const synth::Page page = print({.givens = puzzle.givens, .layout = puzzle.layout}, {.cage_inset = 0.07F});
  OfflineRunner runner;
  std::set<int> pages;
  for (int index = 0; index < 40; ++index) {
    const Snapshot snapshot =
        runner.step(film({{page, synth::hand_held({{320, 245}, 46, 2, 6}, index / 15.0, 1.5F)}}, index));
    if (index < 8) continue;
    REQUIRE(answer_of(snapshot) == to_text(puzzle.solution));
    pages.insert(snapshot.grids[0].page_id);
  }
  CHECK(pages.size() == 1);
}

TEST_CASE("while a variant has no answer, the clues that were read are traced on the page") {
  Puzzle broken = without_givens({&kinds::thermo(), &kinds::arrow()}, 0);
  const auto thermometer = *std::ranges::find(broken.layout.rules, &kinds::thermo(), &Rule::kind);
  broken.givens[thermometer.cells[0]] = 6;
  OfflineRunner runner;
  int index = 0;
  const Snapshot snapshot = hold_up(untitled_page(broken), 4, runner, index);
  REQUIRE(answer_of(snapshot) == "uncertain");
  const GridMesh& mesh = snapshot.grids[0].lines.mesh;
  const DrawList list = compose(snapshot, {}, {});
  CHECK(std::ranges::any_of(list.shapes, [&](const auto& shape) {
    const auto* line = std::get_if<Polyline>(&shape);
    return line != nullptr && line->points.size() == thermometer.cells.size() &&
           cv::norm(line->points.back() - mesh.cell_center(thermometer.cells.back())) < 3;
  }));
}

}  // namespace lens::test
