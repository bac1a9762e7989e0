#include <fmt/format.h>

#include <deque>

#include "benchmarks.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/ordered_work.hpp"
#include "support/staging.hpp"
#include "synth/random_photo.hpp"
#include "vision/statistics.hpp"

namespace lens::bench {
namespace {

constexpr int kBands = 6;
constexpr float kBandWidth = 0.25F;  // of severity

struct Trial {
  int band = 0;
  bool found = false;
  bool solved = false;
  bool wrong = false;
  std::vector<float> bent_errors;  // of the centers of a solved, bent page
};

Trial run_trial(int seed, const std::vector<std::filesystem::path>& fonts, OfflineRunner& runner) {
  synth::Dice dice(7'000'000'000ULL + seed);  // far from the training pages' seeds
  Trial trial{.band = seed % kBands};
  // The sparsest puzzles are the likeliest to have one solution after a misread.
  const Puzzle puzzle = generate_puzzle(Solver(Rules::classic()), seed, 22 + dice.below(15));
  Typeface typeface(fonts[dice.below(fonts.size())]);
  const float severity = (static_cast<float>(trial.band) + dice.between(0, 1)) * kBandWidth;
  const synth::Photo photo = synth::random_photo(
      {.givens = puzzle.givens}, synth::random_style(Rules::classic(), dice), typeface, severity, dice);
  for (const GridView& grid : runner.scan({.grey = photo.pixels, .still = true}).grids) {
    trial.found = true;
    if (grid.status() != Status::kSolved) continue;
    const bool right = grid.reading->verdict.solution == puzzle.solution;
    (right ? trial.solved : trial.wrong) = true;
    if (right && (photo.pose.curl != 0 || photo.pose.crumple != 0))
      trial.bent_errors = test::center_errors(grid.lines.mesh, photo.pose);
  }
  return trial;
}

}  // namespace

void measure_stress(const std::filesystem::path& font_list, int pages, int first_seed) {
  const std::vector<std::filesystem::path> fonts = synth::read_font_list(font_list);
  std::deque<OfflineRunner> runners(cv::getNumberOfCPUs());
  std::array<cv::Vec4i, kBands + 1> tallies;  // pages, found, solved, wrong; the last is the total
  std::vector<float> errors;
  work_in_order(
      pages, runners.size(),
      [&](std::size_t thread, std::size_t index) {
        return run_trial(first_seed + static_cast<int>(index), fonts, runners[thread]);
      },
      [&](std::size_t index, const Trial& trial) {
        const cv::Vec4i outcome(1, static_cast<int>(trial.found), static_cast<int>(trial.solved),
                                static_cast<int>(trial.wrong));
        tallies[trial.band] += outcome;
        tallies[kBands] += outcome;
        errors.insert(errors.end(), trial.bent_errors.begin(), trial.bent_errors.end());
        if (trial.wrong) fmt::print("wrong answer on seed {}\n", first_seed + index);
      });

  fmt::print("{} fonts\n| Severity | Pages | Grid found | Solved | Wrong |\n", fonts.size());
  for (int band = 0; band <= kBands; ++band) {
    const cv::Vec4i tally = tallies[band];
    const double percent = 100.0 / std::max(tally[0], 1);
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {} |\n",
               band == kBands ? "all"
                              : fmt::format("{:.2f} to {:.2f}", band * double{kBandWidth},
                                            (band + 1) * double{kBandWidth}),
               tally[0], tally[1] * percent, tally[2] * percent, tally[3]);
  }
  const auto near =
      static_cast<double>(std::ranges::count_if(errors, [](float error) { return error <= 0.05F; }));
  fmt::print("Centers on {} solved bent pages: {:.1f}% within 5% of a cell; 95th percentile {:.1f}%\n",
             errors.size() / 81, 100 * near / static_cast<double>(errors.size()),
             100 * quantile(errors, 0.95F));
}

}  // namespace lens::bench
