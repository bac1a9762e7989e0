#include "support/variant_traps.hpp"

#include <doctest/doctest.h>

#include "media/frame_source.hpp"
#include "runtime/offline_runner.hpp"
#include "solve/solver.hpp"
#include "support/staging.hpp"
#include "support/trap_plan.hpp"

namespace lens::test {
namespace {

// What the solver makes of the printed puzzle in its usual meanings. Empty unless it has one solution.
Board usual_solution_of(const TrapPlan& plan) {
  const SolveResult result = Solver(plan.printed.layout).solve(plan.printed.givens);
  return result.count == SolutionCount::kOne ? result.solution : Board();
}

}  // namespace

TEST_CASE("a worded trap's usual meaning gives its bait, and a control's its solution") {
  for (std::size_t turn = 0; turn < 8; ++turn) {
    synth::Dice dice(turn);
    const TrapPlan trap = plan_worded_trap(turn, false, dice);
    INFO(trap.family, " ", trap.detail);
    CHECK(usual_solution_of(trap) == trap.bait);
    CHECK(trap.bait != trap.solution);
    const TrapPlan control = plan_worded_trap(turn, true, dice);
    CHECK(usual_solution_of(control) == control.solution);
  }
}

TEST_CASE("a trap with a hidden clue is a sound puzzle under its cover") {
  for (std::size_t turn = 0; turn < 32; ++turn) {
    synth::Dice dice(turn);
    const TrapPlan trap = plan_hidden_trap(turn, false, dice);
    INFO(trap.family, " ", trap.detail);
    CHECK(usual_solution_of(trap) == trap.solution);
    CHECK(trap.bait != trap.solution);
  }
}

TEST_CASE("captions, legends and hidden clues draw no wrong answer, and honest pages are solved") {
  const auto answer_to = [](const VariantTrap& trap) {
    Frame photo = frame_from_bgr(trap.pixels);
    photo.still = true;
    return answer_of(OfflineRunner().scan(photo));
  };
  // The later ones have pale swatches, a dark theme, glare that fills cells, a tall heading, glare on
  // the border and thick fingers.
  for (const int seed : {0, 1, 2, 4, 5, 6, 12, 53, 102, 250, 508, 686, 824, 1366, 2182, 2564}) {
    const VariantTrap trap = make_variant_trap(seed);
    const std::string answer = answer_to(trap);
    INFO(seed, " ", trap.family, " ", trap.detail, ": ", answer);
    CHECK((answer == "uncertain" || answer == "unsupported" || answer == to_text(trap.solution)));
  }
  for (const int seed : {3, 11, 15, 19}) {
    const VariantTrap control = make_variant_trap(seed);
    CHECK(answer_to(control) == to_text(control.solution));
  }
}

TEST_CASE("a variant trap's seed gives the same picture again") {
  CHECK(cv::norm(make_variant_trap(1).pixels, make_variant_trap(1).pixels, cv::NORM_INF) == 0);
}

}  // namespace lens::test
