#include "support/variant_traps.hpp"

#include <doctest/doctest.h>

#include "solve/solver.hpp"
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

TEST_CASE("a variant trap's seed gives the same picture again") {
  CHECK(cv::norm(make_variant_trap(1).pixels, make_variant_trap(1).pixels, cv::NORM_INF) == 0);
}

}  // namespace lens::test
