#include "support/traps.hpp"

#include <fmt/format.h>

#include <deque>

#include "benchmarks.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/ordered_work.hpp"
#include "support/staging.hpp"

namespace lens::bench {

void measure_traps(int pages, int first_seed) {
  constexpr std::array kTitles = {"Finger, pen or glare over half of a given",
                                  "Hidden given and a wrong typed entry",
                                  "Hidden given and a wrong neat entry", "Finger on an empty cell"};
  std::deque<OfflineRunner> runners(cv::getNumberOfCPUs());
  std::array<cv::Vec3i, kTitles.size()> tallies;  // pages, solved, wrong
  work_in_order(
      pages, runners.size(),
      [&](std::size_t thread, std::size_t index) {
        const test::Trap trap =
            test::make_trap(static_cast<test::TrapKind>(index % kTitles.size()), first_seed + index);
        const Snapshot snapshot = runners[thread].scan(trap.photo);
        const bool is_right = test::answer_of(snapshot) == to_text(trap.solution);
        const bool is_answered = std::ranges::count(snapshot.grids, Status::kSolved, &GridView::status) > 0;
        return cv::Vec3i(1, static_cast<int>(is_right), static_cast<int>(is_answered && !is_right));
      },
      [&](std::size_t index, const cv::Vec3i& tally) {
        tallies[index % kTitles.size()] += tally;
        if (tally[2] != 0) fmt::print("wrong answer on seed {}\n", first_seed + index);
      });
  fmt::print("| Trap | Pages | Solved | Wrong |\n");
  for (std::size_t kind = 0; kind < kTitles.size(); ++kind)
    fmt::print("| {} | {} | {} | {} |\n", kTitles[kind], tallies[kind][0], tallies[kind][1],
               tallies[kind][2]);
}

}  // namespace lens::bench
