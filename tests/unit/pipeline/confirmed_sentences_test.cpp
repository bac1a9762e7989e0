#include <doctest/doctest.h>

#include "pipeline/pipeline.hpp"

namespace lens::test {
namespace {

// A held page, and a judge that solves it only once "Hola" is confirmed.
struct ForeignPage {
  Pipeline pipeline;
  int page_id = pipeline.open(std::make_shared<const StatedPuzzle>(StatedPuzzle{{.givens = Board(81)}}));

  std::vector<ReadJob> due_jobs() {
    pipeline.hold(page_id);
    pipeline.attend_to_pages();
    return pipeline.take_jobs();
  }
  void run(const ReadJob& job) {
    // A reader keeps any other verdict when nothing but the player's digits can have changed.
    REQUIRE(job.previous->verdict.status == Status::kReading);
    PageReading reading = *job.previous;
    const bool is_confirmed = std::ranges::count(*job.confirmed_sentences, "Hola") > 0;
    reading.verdict.status = is_confirmed ? Status::kSolved : Status::kUnsupported;
    if (is_confirmed) reading.verdict.solution = Board(81, 1);
    pipeline.deliver(ReadResult{.page_id = page_id, .reading = std::make_shared<const PageReading>(reading)});
  }
  bool is_solved_after_a_job() {
    run(due_jobs().at(0));
    CHECK(due_jobs().empty());
    return pipeline.reading_of(page_id)->solved();
  }
};

}  // namespace

TEST_CASE_FIXTURE(ForeignPage, "a page is judged again when a sentence is confirmed or forgotten") {
  CHECK_FALSE(is_solved_after_a_job());
  pipeline.set_confirmed_sentences({"Hola"});
  CHECK(is_solved_after_a_job());
  pipeline.set_confirmed_sentences({"Hola", "Ciao"});
  CHECK(due_jobs().empty());
  pipeline.set_confirmed_sentences({});
  CHECK_FALSE(is_solved_after_a_job());
}

TEST_CASE_FIXTURE(ForeignPage, "a job that was under way or is stopped does not lose a confirmed sentence") {
  const ReadJob under_way = due_jobs().at(0);
  pipeline.set_confirmed_sentences({"Hola"});
  run(under_way);
  REQUIRE(due_jobs().size() == 1);
  pipeline.deliver(ReadResult{.page_id = page_id});
  CHECK(is_solved_after_a_job());
}

}  // namespace lens::test
