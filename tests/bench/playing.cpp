#include <fmt/format.h>

#include <ctime>

#include "benchmarks.hpp"
#include "runtime/puzzle_orders.hpp"
#include "support/pointing.hpp"
#include "vision/statistics.hpp"

namespace lens::bench {

void measure_generator(int seeds) {
  for (const std::string rules :
       {"classic", "killer", "thermo", "arrow", "kropki", "whispers", "renban", "jigsaw"}) {
    std::vector<float> seconds;
    int as_asked = 0;
    for (const Grade& grade : kGrades) {
      for (int seed = 0; seed < seeds; ++seed) {
        const std::clock_t start = std::clock();
        const GradedPuzzle puzzle = set_puzzle(order_of(9, {rules}, std::string(grade.word)), seed);
        seconds.push_back(static_cast<float>(std::clock() - start) / CLOCKS_PER_SEC);
        if (Solver(puzzle.layout).solve(puzzle.givens).count != SolutionCount::kOne)
          throw std::runtime_error(fmt::format("{} of seed {} has not one solution", rules, seed));
        as_asked +=
            static_cast<int>(difficulty_word(explain(puzzle.layout, puzzle.givens).rating) == grade.word);
      }
    }
    fmt::print("{}: {} of {} as asked; median {:.2f} s, most {:.1f} s\n", rules, as_asked, seconds.size(),
               median(seconds), std::ranges::max(seconds));
    std::fflush(stdout);
  }
}

void measure_pointing(int clips, int first_seed) {
  struct Tally {
    const char* name;
    int clips = 0;
    int right = 0;
    int wrong = 0;
    int passing = 0;
  };
  std::array<Tally, 2> tallies = {{{"fingers"}, {"pens"}}};
  for (int seed = first_seed; seed < first_seed + clips; ++seed) {
    const test::Pointing resting = test::point_at_a_page(seed, true);
    const bool is_right = resting.selected == std::vector{resting.aimed_at};
    Tally& tally = tallies[resting.is_pen ? 1 : 0];
    ++tally.clips;
    tally.right += static_cast<int>(is_right);
    tally.wrong += static_cast<int>(!is_right && !resting.selected.empty());
    tally.passing += static_cast<int>(!test::point_at_a_page(seed, false).selected.empty());
  }
  for (const Tally& tally : tallies)
    fmt::print(
        "Of {} resting {}, {} select their cell and {} another. Of as many passing ones, {} select any\n",
        tally.clips, tally.name, tally.right, tally.wrong, tally.passing);
}

}  // namespace lens::bench
