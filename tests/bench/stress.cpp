#include <fmt/format.h>

#include <deque>

#include "benchmarks.hpp"
#include "media/frame_source.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/ordered_work.hpp"
#include "support/kinds.hpp"
#include "support/staging.hpp"
#include "synth/random_photo.hpp"
#include "vision/statistics.hpp"

namespace lens::bench {
namespace {

constexpr int kBands = 6;
constexpr float kBandWidth = 0.25F;  // of severity

using Tally = cv::Vec<int, 5>;

struct StressPage {
  int band = 0;
  bool found = false;
  bool solved = false;
  bool wrong = false;
  bool guessed = false;            // rightly
  std::vector<float> bent_errors;  // of the centers of a solved, bent page

  // Pages, found, solved, guessed, wrong.
  [[nodiscard]] Tally tally() const {
    return {1, static_cast<int>(found), static_cast<int>(solved), static_cast<int>(guessed),
            static_cast<int>(wrong)};
  }
};

void print_row(std::string_view title, const Tally& tally) {
  const double percent = 100.0 / std::max(tally[0], 1);
  fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {:.1f}% | {} |\n", title, tally[0], tally[1] * percent,
             tally[2] * percent, tally[3] * percent, tally[4]);
}

StressPage run_trial(std::string_view kind, int seed, int bands,
                     const std::vector<std::filesystem::path>& fonts, OfflineRunner& runner) {
  synth::Dice dice(7'000'000'000ULL + seed);  // far from the training pages' seeds
  StressPage trial{.band = seed % bands};
  const test::Sample puzzle = test::sample_of(kind, seed);
  Typeface typeface(fonts[dice.below(fonts.size())]);
  const float severity = (static_cast<float>(trial.band) + dice.between(0, 1)) * kBandWidth;
  const synth::PageStyle style = synth::random_style(puzzle.content.layout, dice);
  const synth::Photo photo = synth::random_photo(puzzle.content, style, typeface, severity, dice);
  Frame frame = photo.pixels.channels() == 3 ? frame_from_bgr(photo.pixels) : Frame{.grey = photo.pixels};
  frame.still = true;
  for (const GridView& grid : runner.scan(frame).grids) {
    trial.found = true;
    const std::optional<Guess>& guess = grid.reading->verdict.guess;
    trial.guessed |= guess && guess->solution == puzzle.solution;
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
  std::array<Tally, kBands + 1> tallies;  // the last is the total
  std::vector<float> errors;
  work_in_order(
      pages, runners.size(),
      [&](std::size_t thread, std::size_t index) {
        return run_trial("classic", first_seed + static_cast<int>(index), kBands, fonts, runners[thread]);
      },
      [&](std::size_t index, const StressPage& trial) {
        tallies[trial.band] += trial.tally();
        tallies[kBands] += trial.tally();
        errors.insert(errors.end(), trial.bent_errors.begin(), trial.bent_errors.end());
        if (trial.wrong) fmt::print("wrong answer on seed {}\n", first_seed + index);
      });

  fmt::print("{} fonts\n| Severity | Pages | Grid found | Solved | Right guess | Wrong |\n", fonts.size());
  for (int band = 0; band < kBands; ++band) {
    print_row(fmt::format("{:.2f} to {:.2f}", band * double{kBandWidth}, (band + 1) * double{kBandWidth}),
              tallies[band]);
  }
  print_row("all", tallies[kBands]);
  const auto near =
      static_cast<double>(std::ranges::count_if(errors, [](float error) { return error <= 0.05F; }));
  fmt::print("Centers on {} solved bent pages: {:.1f}% within 5% of a cell; 95th percentile {:.1f}%\n",
             errors.size() / 81, 100 * near / static_cast<double>(errors.size()),
             100 * quantile(errors, 0.95F));
}

void measure_kinds(const std::filesystem::path& font_list, int pages, int first_seed) {
  constexpr int kLegibleBands = 3;
  const std::vector<std::filesystem::path> fonts = synth::read_font_list(font_list);
  fmt::print("| Kind | Pages | Grid found | Solved | Right guess | Wrong |\n");
  const auto measure = [&](std::string_view kind, const ToldRules& told) {
    std::deque<OfflineRunner> runners;
    for (int cpu = 0; cpu < cv::getNumberOfCPUs(); ++cpu) runners.emplace_back(1, told);
    Tally tally;
    work_in_order(
        pages, runners.size(),
        [&](std::size_t thread, std::size_t index) {
          return run_trial(kind, first_seed + static_cast<int>(index), kLegibleBands, fonts, runners[thread]);
        },
        [&](std::size_t index, const StressPage& trial) {
          tally += trial.tally();
          if (trial.wrong) fmt::print("wrong answer on seed {}\n", first_seed + index);
        });
    print_row(fmt::format("{}{}", kind, told.kinds ? ", when told" : ""), tally);
  };
  for (const std::string_view kind : test::kVariants) {
    measure(kind, {});
    if (const RuleKind* rule = kind_named(kind)) measure(kind, {.kinds = std::vector{rule}});
  }
}

}  // namespace lens::bench
