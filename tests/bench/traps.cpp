#include "support/traps.hpp"

#include <fmt/format.h>

#include <deque>
#include <fstream>
#include <map>
#include <opencv2/imgcodecs.hpp>

#include "benchmarks.hpp"
#include "media/frame_source.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/ordered_work.hpp"
#include "support/staging.hpp"
#include "support/variant_traps.hpp"

namespace lens::bench {
namespace {

std::string family_of(const test::VariantTrap& trap) {
  return (trap.is_control ? "control-" : "") + trap.family;
}

struct TrapOutcome {
  std::string family;
  std::string detail;
  bool is_control = false;
  std::string answer;  // as test::answer_of gives it
  bool is_solved = false;
  bool is_wrong = false;
  bool is_misjudged = false;  // called broken, which no page is
};

TrapOutcome outcome_of(const test::VariantTrap& trap, OfflineRunner& runner) {
  Frame photo = frame_from_bgr(trap.pixels);
  photo.still = true;
  const Snapshot snapshot = runner.scan(photo);
  TrapOutcome outcome{family_of(trap), trap.detail, trap.is_control, test::answer_of(snapshot)};
  for (const GridView& grid : snapshot.grids) {
    if (grid.status() == Status::kNoSolution) outcome.is_misjudged = true;
    if (grid.status() != Status::kSolved) continue;
    (grid.reading->verdict.solution == trap.solution ? outcome.is_solved : outcome.is_wrong) = true;
  }
  return outcome;
}

}  // namespace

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

void measure_variant_traps(int first_seed, int end_seed) {
  std::deque<OfflineRunner> runners(cv::getNumberOfCPUs());
  std::map<std::string, cv::Vec4i> tallies;  // pages, solved, wrong, misjudged
  work_in_order(
      std::max(0, end_seed - first_seed), runners.size(),
      [&](std::size_t thread, std::size_t index) {
        return outcome_of(test::make_variant_trap(first_seed + index), runners[thread]);
      },
      [&](std::size_t index, const TrapOutcome& outcome) {
        const cv::Vec4i tally(1, static_cast<int>(outcome.is_solved), static_cast<int>(outcome.is_wrong),
                              static_cast<int>(outcome.is_misjudged));
        tallies[outcome.family] += tally;
        tallies[outcome.is_control ? "All controls" : "All traps"] += tally;
        if (!outcome.is_wrong && !outcome.is_misjudged && (outcome.is_solved || !outcome.is_control)) return;
        fmt::print("seed {} ({}, {}): {}\n", first_seed + index, outcome.family, outcome.detail,
                   outcome.is_wrong ? "wrong answer" : outcome.answer);
        std::fflush(stdout);
      });
  fmt::print("| Variant page | Pages | Solved | Wrong | Called broken |\n");
  for (const auto& [family, tally] : tallies)
    fmt::print("| {} | {} | {} | {} | {} |\n", family, tally[0], tally[1], tally[2], tally[3]);
}

void write_variant_traps(int first_seed, int end_seed, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  std::ofstream labels(folder / "labels.tsv");
  labels << "file\trole\tgivens\tentries\tsolution\tlabeller\ttags\tsource\n";
  for (int seed = first_seed; seed < end_seed; ++seed) {
    const test::VariantTrap trap = test::make_variant_trap(seed);
    const std::string file = fmt::format("{:04}-{}-{}.jpg", seed, family_of(trap), trap.detail);
    if (!cv::imwrite((folder / file).string(), trap.pixels))
      throw std::runtime_error("cannot write " + (folder / file).string());
    labels << fmt::format("{}\t{}\t-\t-\t{}\tgenerator\t{},{}\tgenerated\n", file,
                          trap.is_control ? "main" : "extra", to_text(trap.solution), family_of(trap),
                          trap.detail);
  }
  if (!labels.flush()) throw std::runtime_error("cannot write labels.tsv in " + folder.string());
}

}  // namespace lens::bench
