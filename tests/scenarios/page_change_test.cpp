#include <doctest/doctest.h>

#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

// Every result of the worker arrives ten frames late.
struct SlowWorker {
  OfflineRunner runner{10};
  long index = 0;
  synth::PuzzlePage first = synth::make_puzzle_page(1);
  std::string first_solution = to_text(first.puzzle.solution);

  // The answer on each frame.
  std::vector<std::string> show(const std::vector<Placed>& pages, int frames) {
    std::vector<std::string> answers;
    answers.reserve(frames);
    for (int i = 0; i < frames; ++i) answers.push_back(answer_of(runner.step(film(pages, index++))));
    return answers;
  }

  // The first puzzle with its digits renamed, so that its ink is in the very same cells.
  [[nodiscard]] GeneratedPuzzle renamed(const std::array<int, 10>& names) const {
    GeneratedPuzzle puzzle = first.puzzle;
    for (Board* board : {&puzzle.givens, &puzzle.solution}) {
      for (std::uint8_t& value : *board) value = names[value];
    }
    return puzzle;
  }
};

}  // namespace

TEST_CASE_FIXTURE(SlowWorker,
                  "a turned page loses its solution at once though the next grid lies in the same place") {
  for (const GeneratedPuzzle& next :
       {synth::make_puzzle_page(2).puzzle, renamed({0, 2, 3, 4, 5, 6, 7, 8, 9, 1}),
        renamed({0, 2, 1, 3, 4, 5, 6, 7, 8, 9}), renamed({0, 1, 2, 3, 4, 6, 5, 7, 8, 9})}) {
    INFO(to_text(next.givens));
    REQUIRE(show({{first.page, kHeldUp}}, 12).back() == first_solution);
    const std::vector<std::string> answers = show({{print({.givens = next.givens}), kHeldUp}}, 14);
    CHECK(std::ranges::count(answers, first_solution) == 0);
    CHECK(answers.back() == to_text(next.solution));
  }
}

TEST_CASE_FIXTURE(SlowWorker, "an answer that arrives after its page was turned is never shown") {
  show({{first.page, kHeldUp}}, 3);
  const synth::PuzzlePage next = synth::make_puzzle_page(2);
  const std::vector<std::string> answers = show({{next.page, kHeldUp}}, 22);
  CHECK(std::ranges::count(answers, first_solution) == 0);
  CHECK(answers.back() == to_text(next.puzzle.solution));
}

TEST_CASE_FIXTURE(SlowWorker, "a known puzzle has its solution on the first frame that finds it again") {
  REQUIRE(show({{first.page, kHeldUp}}, 12).back() == first_solution);
  for (const synth::Pose& pose : {kHeldUp, synth::Pose{{300, 250}, 27, 170, 25}}) {
    CHECK(show({}, 20).front() == "no grid");
    const std::vector<std::string> answers = show({{first.page, pose}}, 4);
    CHECK(std::ranges::count(answers, "reading") == 0);
    CHECK(answers[2] == first_solution);
  }
}

TEST_CASE("a page that differs in one digit does not get the earlier answer") {
  const synth::PuzzlePage first = synth::make_puzzle_page(1);
  for (const auto& [from, to] : {std::pair{3, 8}, {5, 6}, {1, 4}, {0, 9}}) {
    Board givens = first.puzzle.givens;
    for (int cell = 0; clashing_cells(Layout(), givens).empty(); ++cell) {
      givens = first.puzzle.givens;
      if (givens.at(cell) == from) givens[cell] = to;
    }
    const synth::Page changed = print({.givens = givens});
    INFO(to_text(givens));
    for (const int frames_away : {0, 15}) {
      OfflineRunner runner;
      long index = 0;
      for (int i = 0; i < 14; ++i) runner.step(film({{first.page, kHeldUp}}, index++));
      for (int i = 0; i < frames_away; ++i) runner.step(film({}, index++));
      std::vector<std::string> answers(6);
      for (std::string& answer : answers)
        answer = answer_of(runner.step(film({{changed, kHeldUp}}, index++)));
      CHECK(std::ranges::count(answers, to_text(first.puzzle.solution)) <= 1);
      CHECK(answers.back() == "no_solution");
    }
    OfflineRunner runner;
    for (int i = 0; i < 2; ++i) runner.step(film({{first.page, kHeldUp}}, i));
    Frame still = photograph({{changed, kHeldUp}});
    still.index = 2;
    CHECK(answer_of(runner.step(still)) == "reading");
    CHECK(answer_of(runner.step(still)) == "no_solution");
  }
}

TEST_CASE("a grid that enters the view bit by bit ends up on its own lines") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1, {.box_line = 0.035F, .frame_gap = 1});
  OfflineRunner runner;
  Snapshot snapshot;
  synth::Pose pose = kHeldUp;
  for (int index = 0; index < 30; ++index) {
    pose.center.x = static_cast<float>(std::max(320, 800 - 24 * index));
    snapshot = runner.step(film({{page.page, pose}}, index));
  }
  REQUIRE(answer_of(snapshot) == to_text(page.puzzle.solution));
  CHECK(std::ranges::max(center_errors(snapshot.grids[0].lines.mesh, pose)) < 0.05F);
}

TEST_CASE("a solved page that does not change is not read again") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  Pipeline pipeline;
  PageReader reader;
  int jobs = 0;
  for (int index = 0; index < 60; ++index) {
    pipeline.step(film({{page.page, synth::hand_held(kHeldUp, index / 30.0, 2)}}, index));
    for (const ReadJob& job : pipeline.take_jobs()) {
      pipeline.deliver(reader.run(job));
      ++jobs;
    }
  }
  CHECK(jobs == 1);
}

TEST_CASE("the memory of pages is bounded and keeps the one in use") {
  PageMemory memory;
  const int kept = memory.add().id;
  const int idle = memory.add().id;
  for (int i = 0; i < 500; ++i) {
    memory.touch(kept);
    memory.add();
  }
  CHECK(memory.pages().size() == PageMemory::kCapacity);
  CHECK(memory.find(kept) != nullptr);
  CHECK(memory.find(idle) == nullptr);
}

}  // namespace lens::test
