#include <fmt/format.h>

#include <numeric>

#include "base/stopwatch.hpp"
#include "benchmarks.hpp"
#include "classic_baseline.hpp"
#include "media/video_reader.hpp"
#include "runtime/offline_runner.hpp"
#include "support/process.hpp"
#include "support/staging.hpp"
#include "vision/statistics.hpp"

namespace lens::bench {
namespace {

double mean(const std::vector<float>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

float vision_ms(const Snapshot& snapshot) {
  return static_cast<float>(snapshot.ms.track + snapshot.ms.detect);
}

// A page of the baseline's own book in a calm hand, which is the baseline at its best.
void time_locked_grid(int height, const ClassicBaseline& baseline) {
  const cv::Size size(height * 16 / 9, height);
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  const synth::Pose pose{
      .center = cv::Point(size / 2), .cell_px = static_cast<float>(height) * 55 / 720, .tilt = 8};
  OfflineRunner runner;
  std::vector<float> ours;
  std::vector<float> classic;
  int classic_right = 0;
  for (int index = 0; index < 300; ++index) {
    Frame frame = test::film({{page.page, synth::hand_held(pose, index / 30.0, 2)}}, index,
                             {.defocus_px = 0.6F, .noise = 2}, size);
    frame.colour.release();
    const Snapshot snapshot = runner.step(frame);
    if (index == 0) continue;
    if (test::answer_of(snapshot) != to_text(page.puzzle.solution))
      throw std::runtime_error("the lock was lost");
    ours.push_back(vision_ms(snapshot));
    if (index % 10 != 0) continue;
    Stopwatch stopwatch;
    classic_right += static_cast<int>(baseline.solve(frame.grey) == page.puzzle.solution);
    classic.push_back(static_cast<float>(stopwatch.lap_ms()));
  }
  fmt::print(
      "Locked, {}p: mean {:.2f} ms, 99th percentile {:.2f} ms; baseline {:.1f} ms, right on {} of {} "
      "frames\n",
      height, mean(ours), quantile(ours, 0.99F), mean(classic), classic_right, classic.size());
}

void time_empty_view() {
  synth::Dice dice(1);
  const cv::Mat room = synth::backdrop({1280, 720}, dice);
  OfflineRunner runner;
  std::vector<float> times;
  for (int index = 0; index < 300; ++index) {
    cv::Mat bgr = room.clone();
    synth::apply_optics({.noise = 4}, bgr, dice);
    const Snapshot snapshot = runner.step({.grey = frame_from_bgr(bgr).grey, .index = index});
    if (!snapshot.grids.empty()) throw std::runtime_error("a grid was seen in an empty room");
    times.push_back(vision_ms(snapshot));
  }
  fmt::print("Nothing in view, 720p: mean {:.2f} ms, {:.1f}% of a core at 30 fps\n", mean(times),
             3 * mean(times));
}

}  // namespace

void measure_vision_speed() {
  const LabelledCells book = one_book_split().first;
  const ClassicBaseline baseline(book.cells, book.labels);
  for (const int height : {720, 1080, 2160}) time_locked_grid(height, baseline);
  time_empty_view();
}

void measure_clip_speed(const std::filesystem::path& data) {
  const LabelledCells book = one_book_split().first;
  const ClassicBaseline baseline(book.cells, book.labels);
  for (const char* name : {"steady", "sweep", "shake", "finger"}) {
    const std::string clip = data / "clips" / fmt::format("{}.mp4", name);
    OfflineRunner runner;
    std::vector<float> ours;
    std::vector<float> classic;
    VideoReader reader(clip, {.colour = false});
    while (const std::optional<Frame> frame = reader.read()) {
      const Snapshot snapshot = runner.step(*frame);
      if (std::ranges::count(snapshot.grids, Status::kSolved, &GridView::status) > 0)
        ours.push_back(vision_ms(snapshot));
      Stopwatch stopwatch;
      static_cast<void>(baseline.solve(frame->grey));
      classic.push_back(static_cast<float>(stopwatch.lap_ms()));
    }
    if (ours.size() + 3 < classic.size()) throw std::runtime_error("the lock was lost in " + clip);
    fmt::print("Locked, {}: mean {:.2f} ms, 99th percentile {:.2f} ms; baseline {:.1f} ms\n", name,
               mean(ours), quantile(ours, 0.99F), mean(classic));
  }

  const std::string sweep = data / "clips/sweep.mp4";
  std::vector<float> decoding;
  std::vector<float> whole;
  for (int round = 0; round < 5; ++round) {
    const std::clock_t start = std::clock();
    for (VideoReader reader(sweep, {.colour = false}); reader.read();) {
    }
    decoding.push_back(static_cast<float>(std::clock() - start) / CLOCKS_PER_SEC);
    const test::Finished run = test::run_lens({"video", sweep, "--json"});
    if (run.status != 0) throw std::runtime_error("nothing was solved in " + sweep);
    whole.push_back(static_cast<float>(run.cpu_seconds - test::run_lens({"--version"}).cpu_seconds));
  }
  fmt::print("video --json on sweep: {:.2f} s of CPU, {:.2f} times decoding's {:.2f} s\n", median(whole),
             median(whole) / median(decoding), median(decoding));
}

}  // namespace lens::bench
