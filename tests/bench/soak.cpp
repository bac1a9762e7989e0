#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "benchmarks.hpp"
#include "overlay/compose.hpp"
#include "runtime/board_keeper.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::bench {
namespace {

long resident_megabytes() {
  long virtual_pages = 0;
  long resident_pages = 0;
  std::ifstream("/proc/self/statm") >> virtual_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE) >> 20;
}

}  // namespace

// All that the vision thread and the worker do, for an hour of 720p frames and a new puzzle every 6 seconds.
void measure_memory_over_an_hour() {
  constexpr int kPuzzles = 600;
  constexpr int kFramesPerPuzzle = 180;
  OfflineRunner runner;
  BoardKeeper keeper;
  long index = 0;
  fmt::print("Memory after");
  for (int puzzle = 1; puzzle <= kPuzzles; ++puzzle) {
    const synth::PuzzlePage page = synth::make_puzzle_page(puzzle);
    std::array<Frame, 2> views;
    for (int view = 0; view < 2; ++view) {
      views[view] = test::film({{page.page, synth::hand_held({{640, 360}, 50}, puzzle + view / 30.0, 3)}},
                               view, {.noise = 2}, {1280, 720});
    }
    for (int age = 0; age < kFramesPerPuzzle; ++age, ++index) {
      const Snapshot snapshot =
          runner.step({views[age % 2].grey, views[age % 2].colour, index, static_cast<double>(index) / 30});
      keeper.update(snapshot, runner.pipeline());
      const DrawList list = compose(snapshot);
      if (age > 10 && (list.inks.empty() || test::answer_of(snapshot) != to_text(page.puzzle.solution))) {
        throw std::runtime_error(fmt::format("puzzle {} is not shown solved", puzzle));
      }
    }
    if (puzzle == 10 || puzzle % 100 == 0) fmt::print(" {} min: {} MB;", puzzle / 10, resident_megabytes());
  }
  fmt::print(" {} puzzles\n", kPuzzles);
}

}  // namespace lens::bench
