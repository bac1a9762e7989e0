#include "ui/model/tutor.hpp"

#include <doctest/doctest.h>

#include "pipeline/coach_job.hpp"
#include "support/known_grid.hpp"
#include "ui/model/milestones.hpp"
#include "ui/model/status_line.hpp"

namespace lens::test {
namespace {

struct Tutored {
  GeneratedPuzzle puzzle = generate_puzzle(Layout(), 1, 40);
  Cell empty_cell = static_cast<Cell>(std::ranges::find(puzzle.givens, 0) - puzzle.givens.begin());
  ui::Tutor tutor;

  static GridView coached(const GeneratedPuzzle& shown) {
    GridView grid = view_of(known_reading(shown.layout, shown));
    grid.coaching = run_coach_job({.progress = {shown, shown.givens}}).found;
    return grid;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Tutored, "a hint is told stage by stage, and starts afresh in another mode") {
  tutor.set_mode(Mode::kHint);
  tutor.follow(coached(puzzle));
  CHECK(tutor.guidance().headline == "Where to look");
  for (int press = 0; press < 2; ++press) tutor.tell_more();
  CHECK(tutor.guidance().digits.empty());
  tutor.tell_more();
  const Candidate placed = tutor.guidance().placement.value();
  CHECK(placed.value == puzzle.solution[placed.cell]);
  tutor.set_mode(Mode::kCheck);
  tutor.set_mode(Mode::kHint);
  CHECK(tutor.guidance().stage == 0);
}

TEST_CASE_FIXTURE(Tutored, "a revealed cell does not carry over to another puzzle") {
  tutor.set_mode(Mode::kCheck);
  tutor.follow(coached(puzzle));
  REQUIRE(tutor.reveal(empty_cell));
  CHECK(tutor.guidance().digits.at(0).value == puzzle.solution[empty_cell]);
  tutor.follow(coached(generate_puzzle(Layout(), 2, 17)));
  CHECK(tutor.guidance().digits.empty());
}

TEST_CASE_FIXTURE(Tutored, "the status line puts a failure first, and waits before it gives advice") {
  CaptureState capture{.source = {SourceSpec::Kind::kVideo, "/clips/a.mp4"}};
  LiveView view;
  const auto text = [&] { return ui::status_line(capture, &view, tutor).text; };
  CHECK(text() == "Opening a.mp4");
  capture.has_picture = true;
  CHECK(text() == "Show me a sudoku");

  PageReading poor{.verdict = {Status::kUncertain}, .reason = "Move closer."};
  view.snapshot.grids = {view_of(poor)};
  CHECK(text() == "Reading");
  poor.seen.views = 4;
  view.snapshot.grids = {view_of(poor)};
  CHECK(text() == "Move closer.");

  view.snapshot.grids = {coached(puzzle)};
  tutor.follow(view.snapshot.grids[0]);
  CHECK(text() == "Solved");
  capture.error = "it is cut off";
  CHECK(text() == "a.mp4: it is cut off");
}

TEST_CASE("the chime is for each new page, and once for finishing it") {
  ui::Milestones milestones;
  CHECK(milestones.is_reached(1, false));
  CHECK_FALSE(milestones.is_reached(1, false));
  CHECK(milestones.is_reached(1, true));
  CHECK_FALSE(milestones.is_reached(1, true));
  CHECK(milestones.is_reached(2, false));
}

}  // namespace lens::test
