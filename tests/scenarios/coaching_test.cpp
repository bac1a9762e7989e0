#include <doctest/doctest.h>

#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

// A pipeline whose coach jobs wait until the test runs them.
struct Coached {
  synth::PuzzlePage page = synth::make_puzzle_page(1);
  int empty_cell = static_cast<int>(std::ranges::find(page.puzzle.givens, 0) - page.puzzle.givens.begin());
  Pipeline pipeline;
  PageReader reader;
  long index = 0;

  Snapshot play(int frames, bool in_view = true) {
    Snapshot snapshot;
    while (frames-- > 0) {
      for (const ReadJob& job : pipeline.take_jobs()) pipeline.deliver(reader.run(job));
      snapshot = pipeline.step(in_view ? film({{page.page, kHeldUp}}, index++) : film({}, index++));
    }
    return snapshot;
  }

  GridView coach() {
    for (const CoachJob& job : pipeline.take_coach_jobs()) pipeline.deliver(run_coach_job(job));
    return play(1).grids.at(0);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Coached, "the solution comes before the hint and the rating outlasts new entries") {
  const GridView solved = play(2).grids.at(0);
  REQUIRE(solved.status() == Status::kSolved);
  CHECK(solved.coaching == Coaching{});
  const Coaching hinted = coach().coaching;
  REQUIRE(hinted.hint);
  CHECK_FALSE(hinted.difficulty);
  const Candidate next = hinted.hint->steps.back().placement.value();
  CHECK(next.value == page.puzzle.solution[next.cell]);
  const Difficulty difficulty = coach().coaching.difficulty.value();

  pipeline.correct(solved.page_id, {.entries = {{next.cell, next.value}}});
  CHECK(play(2).grids.at(0).coaching == Coaching{.difficulty = difficulty});
  CHECK(coach().coaching.hint->board[next.cell] == next.value);
  CHECK(pipeline.take_coach_jobs().empty());
}

TEST_CASE_FIXTURE(Coached, "a wrong entry is a mistake and no part of the hint's position") {
  const int page_id = play(2).grids.at(0).page_id;
  pipeline.correct(page_id, {.entries = {{empty_cell, page.puzzle.solution[empty_cell] % 9 + 1}}});
  play(2);
  const GridView grid = coach();
  CHECK(grid.reading->entries.mistakes == std::vector{empty_cell});
  CHECK(grid.coaching.hint->board == page.puzzle.givens);
}

TEST_CASE_FIXTURE(Coached, "a job is stopped when its page leaves view and board and is asked for again") {
  pipeline.hold(play(2).grids.at(0).page_id);
  const CoachJob job = pipeline.take_coach_jobs().at(0);
  play(12, false);
  CHECK_FALSE(job.stop.stop_requested());
  pipeline.hold(0);
  play(1, false);
  CHECK(job.stop.stop_requested());
  pipeline.deliver(run_coach_job(job));
  CHECK_FALSE(play(4).grids.at(0).coaching.hint);
  CHECK(coach().coaching.hint);
}

TEST_CASE_FIXTURE(Coached, "a stopped reading is made again") {
  play(1);
  pipeline.stop_jobs();
  CHECK(answer_of(play(1)) == "reading");
  CHECK(answer_of(play(1)) == to_text(page.puzzle.solution));
}

}  // namespace lens::test
