#include "runtime/live_runner.hpp"

#include <doctest/doctest.h>

#include <future>

#include "media/video_reader.hpp"
#include "puzzle/rules/list.hpp"
#include "support/process.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

// Endless frames of whatever the test holds up.
class Stage : public FrameSource {
 public:
  explicit Stage(const Guarded<Frame>& scene) : scene_(scene) {}
  std::optional<Frame> read() override {
    Frame frame = scene_.get();
    frame.time = ++count_ / 100.0;
    return frame;
  }

 private:
  const Guarded<Frame>& scene_;
  int count_ = 0;
};

struct Live {
  synth::PuzzlePage first = synth::make_puzzle_page(1);
  synth::PuzzlePage second = synth::make_puzzle_page(2);
  Guarded<Frame> scene;
  LiveRunner runner{
      [] {}, [this](const SourceSpec&, const std::stop_token&) { return std::make_unique<Stage>(scene); }};

  void hold_up(const synth::PuzzlePage& page) { scene.set(film({{page.page, kHeldUp}}, 0)); }
  [[nodiscard]] std::string answer() const { return runner.view() ? answer_of(runner.view()->snapshot) : ""; }
  [[nodiscard]] long frame_index() const { return runner.view() ? runner.view()->snapshot.frame.index : -1; }
  [[nodiscard]] bool frames_pass(long count) const {
    const long until = frame_index() + count;
    return eventually([&] { return frame_index() >= until; });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Live, "a stalled worker stalls no frames and its late answer lands on no other puzzle") {
  std::promise<void> release;
  runner.start({[released = release.get_future().share(), read = usual_runners().read](const ReadJob& job) {
    released.wait();
    return read(job);
  }});
  hold_up(first);
  runner.open({});
  CHECK(frames_pass(30));
  CHECK(answer() == "reading");

  hold_up(second);
  CHECK(frames_pass(10));
  release.set_value();
  CHECK(eventually([&] {
    const std::string shown = answer();
    CHECK(shown != to_text(first.puzzle.solution));
    return shown == to_text(second.puzzle.solution);
  }));
}

TEST_CASE_FIXTURE(Live, "the board keeps a puzzle after it is lowered and still takes corrections") {
  runner.start();
  hold_up(first);
  runner.open({});
  REQUIRE(eventually([&] { return answer() == to_text(first.puzzle.solution); }));
  scene.set(film({}, 0));
  REQUIRE(eventually([&] { return answer() == "no grid"; }));
  const auto board = runner.view()->board;
  CHECK(board->grid.reading->verdict.solution == first.puzzle.solution);
  CHECK(digits_in(board->frame.colour, board->grid.lines.mesh) == to_text(first.puzzle.givens));

  runner.correct(board->grid.page_id, {.givens = {{0, 5}, {1, 5}}});
  CHECK(eventually([&] { return runner.view()->board->grid.status() == Status::kNoSolution; }));
}

TEST_CASE_FIXTURE(Live, "a puzzle that came as text is solved, coached and corrected without being read") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::thermo()}, 1, 12);
  std::atomic<int> views = 0;
  runner.start({[&views, read = usual_runners().read](const ReadJob& job) {
    views += static_cast<int>(job.view.has_value());
    return read(job);
  }});
  runner.open(SourceSpec::of_puzzle({puzzle}));
  REQUIRE(eventually(
      [&] { return answer() == to_text(puzzle.solution) && runner.view()->board->grid.coaching.hint; }));
  CHECK(runner.view()->board->grid.reading->verdict.puzzle == puzzle);
  runner.correct(runner.view()->board->grid.page_id, {.givens = {{0, 5}, {1, 5}}});
  CHECK(eventually([&] { return answer() == "no_solution"; }));
  CHECK(views == 0);

  hold_up(first);
  runner.open({});
  CHECK(eventually([&] { return answer() == to_text(first.puzzle.solution); }));
}

TEST_CASE_FIXTURE(Live, "a typed digit shows while the reader is held up") {
  std::promise<void> release;
  std::atomic<bool> is_held_up = false;
  runner.start(
      {[&, released = release.get_future().share(), read = usual_runners().read](const ReadJob& job) {
        if (job.previous) {
          is_held_up = true;
          released.wait();
        }
        return read(job);
      }});
  hold_up(first);
  runner.open({});
  REQUIRE(eventually([&] { return answer() == to_text(first.puzzle.solution); }));
  runner.set_confirmed_sentences({"This has every page judged again."});
  runner.set_confirmed_sentences({});
  REQUIRE(eventually([&] { return is_held_up.load(); }));
  const auto cell =
      static_cast<Cell>(std::ranges::find(first.puzzle.givens, 0) - first.puzzle.givens.begin());
  runner.correct(runner.view()->board->grid.page_id,
                 {.entries = {{cell, first.puzzle.solution[cell] % 9 + 1}}});
  CHECK(
      eventually([&] { return runner.view()->board->grid.reading->entries.mistakes == std::vector{cell}; }));
  release.set_value();
}

TEST_CASE("opening a source does not wait for the one before it, whose end changes nothing") {
  std::promise<void> started;
  std::promise<void> release;
  const Guarded<Frame> scene;
  Capture capture(
      [&](const SourceSpec& spec, const std::stop_token&) {
        if (spec.location == "next") return std::make_unique<Stage>(scene);
        started.set_value();
        release.get_future().wait();
        throw std::runtime_error("too late");
      },
      [](const CapturedFrame&) {}, [] {});
  capture.open({.location = "stuck"});
  started.get_future().wait();
  capture.open({.location = "next"});
  CHECK(capture.state().source.location == "next");
  release.set_value();
  CHECK(eventually([&] {
    const CaptureState state = capture.state();
    CHECK(state.error.empty());
    return state.has_picture;
  }));
}

TEST_CASE_FIXTURE(Live, "a mirrored source is turned back unless the user wants a mirror") {
  synth::Pose pose = kHeldUp;
  pose.mirrored = true;
  scene.set(film({{first.page, pose}}, 0));
  runner.start();
  runner.open({});
  REQUIRE(eventually([&] { return answer() == to_text(first.puzzle.solution); }));
  CHECK(runner.view()->list.flipped);
  runner.set_view_settings({.mirror = true});
  CHECK(eventually([&] { return !runner.view()->list.flipped; }));
  scene.set(film({}, 0));
  runner.open({});
  CHECK(eventually([&] { return runner.view()->list.flipped; }));
}

TEST_CASE_FIXTURE(Live, "a paused source steps one frame at a time and is still recorded") {
  const ScratchFolder folder;
  runner.start();
  hold_up(first);
  runner.open({});
  REQUIRE(eventually([&] { return answer() == to_text(first.puzzle.solution); }));
  REQUIRE(frames_pass(20));
  runner.capture().set_paused(true);
  const auto recorder = std::make_shared<Recorder>(folder / "paused.mkv");
  recorder->start();
  runner.set_recorder(recorder);
  CHECK(eventually([&] { return recorder->written() > 0; }));
  runner.capture().step();
  CHECK(eventually([&] { return recorder->written() > 1; }));
  CHECK(runner.capture().state().paused);
  runner.set_recorder(nullptr);
  recorder->finish();
  CHECK(recorder->error().empty());
  const cv::Mat recorded = VideoReader(folder / "paused.mkv", {}).read().value().colour;
  CHECK(digits_in(recorded, synth::true_mesh(kHeldUp, 9)) == to_text(first.puzzle.solution));
}

}  // namespace lens::test
