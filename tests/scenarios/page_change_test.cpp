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

// One cell that holds `from` gets `to`, which then repeats in a house.
Board with_a_clash(const Board& original, int from, int to) {
  Board givens = original;
  for (int cell = 0; clashing_cells(Layout(), givens).empty(); ++cell) {
    givens = original;
    if (givens.at(cell) == from) givens[cell] = to;
  }
  return givens;
}

}  // namespace

TEST_CASE_FIXTURE(SlowWorker,
                  "a turned page loses its solution at once though the next grid lies in the same place") {
  for (const GeneratedPuzzle& next :
       {synth::make_puzzle_page(2).puzzle, renamed({0, 2, 3, 4, 5, 6, 7, 8, 9, 1}),
        renamed({0, 2, 1, 3, 4, 5, 6, 7, 8, 9}), renamed({0, 1, 2, 3, 4, 6, 5, 7, 8, 9})}) {
    INFO(to_text(next.givens));
    // The page before may stay unsure for ten frames, and the check of this one takes ten more.
    REQUIRE(show({{first.page, kHeldUp}}, 22).back() == first_solution);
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

TEST_CASE_FIXTURE(SlowWorker, "a known puzzle has its solution and its id once its digits are checked") {
  REQUIRE(show({{first.page, kHeldUp}}, 12).back() == first_solution);
  const int page_id = runner.step(film({{first.page, kHeldUp}}, index++)).grids.at(0).page_id;
  for (const synth::Pose& pose : {kHeldUp, synth::Pose{{300, 250}, 27, 170, 25}}) {
    CHECK(show({}, 20).front() == "no grid");
    const std::vector<std::string> answers = show({{first.page, pose}}, 13);
    CHECK(std::ranges::count(answers, "reading") == 10);
    CHECK(answers.back() == first_solution);
    CHECK(runner.step(film({{first.page, pose}}, index++)).grids.at(0).page_id == page_id);
  }
}

TEST_CASE_FIXTURE(SlowWorker,
                  "a poorer view of a page with one other digit is not outvoted by the remembered one") {
  REQUIRE(show({{first.page, kHeldUp}}, 12).back() == first_solution);
  const int page_id = runner.step(film({{first.page, kHeldUp}}, index++)).grids.at(0).page_id;
  for (const auto& [from, to] : {std::pair{3, 8}, {5, 6}, {8, 3}}) {
    const synth::Page changed = print({.givens = with_a_clash(first.puzzle.givens, from, to)});
    show({}, 20);
    for (int i = 0; i < 25; ++i) {
      const Frame frame = film({{changed, {{320, 240}, 22}}}, index++, {.defocus_px = 1.2F, .noise = 2});
      CHECK(answer_of(runner.step(frame)) != first_solution);
    }
    CHECK(to_text(runner.pipeline().reading_of(page_id)->verdict.solution) == first_solution);
  }
}

TEST_CASE_FIXTURE(SlowWorker,
                  "a given that changes while the grid is in view takes the answer away at once") {
  REQUIRE(show({{first.page, kHeldUp}}, 12).back() == first_solution);
  const std::vector<std::string> answers =
      show({{print({.givens = with_a_clash(first.puzzle.givens, 3, 8)}), kHeldUp}}, 45);
  CHECK(std::ranges::count(answers, first_solution) == 0);
  CHECK(answers.back() == "no_solution");
}

TEST_CASE("a check that stays in doubt shows no answer, and in the end replaces the remembered reading") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  Pipeline pipeline({.max_views_to_check = 4});
  PageReader reader;
  long index = 0;
  bool is_unclear = false;
  const auto step = [&](const std::vector<Placed>& pages) {
    Snapshot snapshot = pipeline.step(film(pages, index++));
    for (const ReadJob& job : pipeline.take_jobs()) {
      ReadResult result = reader.run(job);
      PageReading reading = *result.reading;
      if (is_unclear) reading.verdict = {.status = Status::kUncertain, .puzzle = reading.verdict.puzzle};
      result.reading = std::make_shared<const PageReading>(reading);
      pipeline.deliver(result);
    }
    return snapshot;
  };
  const int page_id = step({{page.page, kHeldUp}}).grids.at(0).page_id;
  for (int i = 0; i < 15; ++i) step({});
  is_unclear = true;
  int frames_kept = 0;
  for (int i = 0; i < 20; ++i) {
    const Snapshot snapshot = step({{page.page, kHeldUp}});
    CHECK(answer_of(snapshot) != to_text(page.puzzle.solution));
    frames_kept += static_cast<int>(!snapshot.grids.empty() && pipeline.reading_of(page_id)->solved());
  }
  CHECK(frames_kept >= 2);
  CHECK(pipeline.reading_of(page_id)->verdict.status == Status::kUncertain);
}

TEST_CASE("a corrected page that comes back is checked with its corrections") {
  const GeneratedPuzzle puzzle = synth::make_puzzle_page(1).puzzle;
  const Board misprinted = with_a_clash(puzzle.givens, 0, 9);
  const auto cell =
      static_cast<Cell>(std::ranges::mismatch(misprinted, puzzle.givens).in1 - misprinted.begin());
  const synth::Page page = print({.givens = misprinted});
  OfflineRunner runner;
  long index = 0;
  const auto show = [&](const std::vector<Placed>& pages, int frames) {
    for (int i = 1; i < frames; ++i) runner.step(film(pages, index++));
    return runner.step(film(pages, index++));
  };
  const int page_id = show({{page, kHeldUp}}, 3).grids.at(0).page_id;
  runner.pipeline().correct(page_id, {.givens = {{cell, 0}}});
  REQUIRE(answer_of(show({{page, kHeldUp}}, 3)) == to_text(puzzle.solution));
  show({}, 15);
  const Snapshot back = show({{page, kHeldUp}}, 4);
  CHECK(answer_of(back) == to_text(puzzle.solution));
  CHECK(back.grids.at(0).page_id == page_id);
}

TEST_CASE("a page that differs in one digit does not get the earlier answer") {
  const synth::PuzzlePage first = synth::make_puzzle_page(1);
  for (const auto& [from, to] : {std::pair{3, 8}, {5, 6}, {1, 4}, {0, 9}}) {
    const Board givens = with_a_clash(first.puzzle.givens, from, to);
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
      // On a grid that stays in view, a digit in an empty cell is the player's until it has been read.
      const bool could_be_written = frames_away == 0 && from == 0;
      CHECK(std::ranges::count(answers, to_text(first.puzzle.solution)) <= (could_be_written ? 1 : 0));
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

TEST_CASE("a page that was just lowered is looked for on every frame, even in clutter") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  // With no budget, every routine pass runs out as it does in clutter.
  for (const int frames_away : {20, 21, 22, 23}) {
    Pipeline pipeline({.schedule = {.routine_cell_budget = 1}, .frames_to_expect_return = 30});
    PageReader reader;
    long index = 0;
    const auto finds = [&](const std::vector<Placed>& pages, int frames) {
      bool is_found = false;
      for (int i = 0; i < frames; ++i) {
        is_found = !pipeline.step(film(pages, index++)).grids.empty();
        for (const ReadJob& job : pipeline.take_jobs()) pipeline.deliver(reader.run(job));
      }
      return is_found;
    };
    REQUIRE(finds({{page.page, kHeldUp}}, 2));
    finds({}, frames_away);
    CHECK(finds({{page.page, kHeldUp}}, 3));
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
