#include "judge/judge.hpp"
#include "judge/trials.hpp"

namespace lens {

Verdict judge_stated(const StatedPuzzle& stated, const ToldRules& told, const TrialOptions& options) {
  const auto& [layout, givens] = stated.puzzle;
  if (stated.names_rules && stated.drawing.empty() && stated.heading.rules_text.empty() &&
      stated.unknown_keys.empty() && told == ToldRules{})
    return verdict_of(stated.puzzle, Solver(layout).solve(givens, options.nodes_at_most, options.stop));
  const Evidence evidence{.layout = layout,
                          .heading = stated.heading,
                          .told = told,
                          .unknown_keys = stated.unknown_keys,
                          .names_rules = stated.names_rules};
  return judge_readings({{stated.drawing, givens}}, evidence, options);
}

}  // namespace lens
