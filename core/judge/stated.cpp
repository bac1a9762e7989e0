#include <algorithm>

#include "judge/doubts.hpp"
#include "judge/joined_strokes.hpp"
#include "judge/judge.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/solver.hpp"

namespace lens {
namespace {

// A meaning, and the drawing that it is one of.
struct Trial {
  const Marks* marks = nullptr;
  Meaning meaning;
  std::optional<SolveResult> result;

  [[nodiscard]] bool is_confirmed() const { return meaning.assumptions.empty(); }
};

// Confirmed ones first, and then by cost.
std::vector<Trial> trials_of(const std::vector<Marks>& drawings, const Layout& layout,
                             const Testimony& testimony, int count) {
  std::vector<Trial> all;
  for (const Marks& marks : drawings) {
    for (Meaning& meaning : meanings_of(marks, layout, testimony, count))
      all.push_back({&marks, std::move(meaning)});
  }
  std::ranges::stable_sort(
      all, {}, [](const Trial& trial) { return std::pair(!trial.is_confirmed(), trial.meaning.cost); });
  std::vector<Trial> different;
  for (Trial& trial : all) {
    if (std::ranges::none_of(different,
                             [&](const Trial& each) { return each.meaning.layout == trial.meaning.layout; }))
      different.push_back(std::move(trial));
  }
  return different;
}

// The first trial with each rule that is never drawn, and with each two of them.
std::vector<Trial> trials_with_undrawn_rules(const Trial& first) {
  const Layout& layout = first.meaning.layout;
  const auto with = [](Trial trial, const Rule& rule) {
    trial.meaning.layout.add({rule});
    trial.meaning.assumptions.push_back({rule.kind});
    trial.meaning.cost += 3;
    return Trial{trial.marks, std::move(trial.meaning)};
  };
  std::vector<Rule> undrawn;
  for (const RuleKind* kind : rule_kinds()) {
    for (const Rule& rule : kind->when_named()) {
      if (!layout.has(*kind) && fault_of(rule, layout.shape).empty() &&
          kind->draw(rule, layout.shape).empty())
        undrawn.push_back(rule);
    }
  }
  std::vector<Trial> trials;
  for (const Rule& rule : undrawn) trials.push_back(with(first, rule));
  for (std::size_t i = 0; i < undrawn.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) trials.push_back(with(trials[j], undrawn[i]));
  }
  return trials;
}

class TrialRunner {
 public:
  TrialRunner(const Board& givens, const StatedOptions& options) : givens_(givens), options_(options) {}

  const SolveResult& result_of(Trial& trial) {
    // Only the first can take the whole budget, so that many meanings cannot multiply the wait.
    const long budget =
        std::min(is_first_ ? Solver::kDefaultNodeBudget : options_.nodes_per_other_meaning, nodes_left_);
    if (!trial.result) {
      trial.result = Solver(trial.meaning.layout).solve(givens_, std::max(budget, 1L), options_.stop);
      nodes_left_ -= trial.result->nodes;
    }
    is_first_ = false;
    return *trial.result;
  }

  Trial* first_with_one_solution(std::vector<Trial>& trials) {
    const auto found = std::ranges::find_if(
        trials, [&](Trial& trial) { return result_of(trial).count == SolutionCount::kOne; });
    return found == trials.end() ? nullptr : &*found;
  }

  // One that costs at most `margin` more, and has another single solution.
  const Trial* rival_of(const Trial& best, std::vector<Trial>& trials, float margin) {
    const auto found = std::ranges::find_if(trials, [&](Trial& trial) {
      return trial.meaning.cost <= best.meaning.cost + margin &&
             result_of(trial).count == SolutionCount::kOne && trial.result->solution != best.result->solution;
    });
    return found == trials.end() ? nullptr : &*found;
  }

 private:
  const Board& givens_;
  const StatedOptions& options_;
  long nodes_left_ = 2 * Solver::kDefaultNodeBudget;
  bool is_first_ = true;
};

Verdict verdict_of(Puzzle puzzle, SolveResult result) {
  if (result.count == SolutionCount::kOne)
    return {Status::kSolved, std::move(puzzle), std::move(result.solution)};
  if (result.count == SolutionCount::kNone) {
    std::vector<Cell> conflicts = clashing_cells(puzzle.layout, puzzle.givens);
    return {.status = Status::kNoSolution, .puzzle = std::move(puzzle), .conflicts = std::move(conflicts)};
  }
  return {result.count == SolutionCount::kSeveral ? Status::kMultipleSolutions : Status::kUncertain,
          std::move(puzzle)};
}

}  // namespace

Verdict judge_stated(const StatedPuzzle& stated, const ToldRules& told, const StatedOptions& options) {
  const Board& givens = stated.puzzle.givens;
  const Layout& layout = stated.puzzle.layout;
  if (stated.names_rules && stated.drawing.empty() && stated.heading.rules_text.empty() &&
      stated.unknown_keys.empty() && told == ToldRules{})
    return verdict_of(stated.puzzle, Solver(layout).solve(givens, Solver::kDefaultNodeBudget, options.stop));

  const Evidence evidence{.layout = layout,
                          .heading = stated.heading,
                          .told = told,
                          .unknown_keys = stated.unknown_keys,
                          .names_rules = stated.names_rules};
  const Testimony testimony(evidence);
  std::vector<Marks> drawings = {stated.drawing, with_strokes_joined(stated.drawing, layout.shape)};
  if (drawings[0] == drawings[1]) drawings.pop_back();
  std::vector<Trial> trials = trials_of(drawings, layout, testimony, options.max_meanings);
  TrialRunner runner(givens, options);
  const Trial* best = runner.first_with_one_solution(trials);
  const Trial& shown = best != nullptr && best->is_confirmed() ? *best : trials[0];
  std::string doubt = doubt_from_words(evidence, testimony, shown.meaning.layout);
  if (doubt.empty()) doubt = doubt_from_marks(*shown.marks, testimony, shown.meaning);

  const SolutionCount count = shown.result->count;
  std::vector<Trial> undrawn;
  if (best == nullptr && count == SolutionCount::kSeveral && !stated.names_rules && !testimony.has_text &&
      !testimony.told) {
    undrawn = trials_with_undrawn_rules(shown);
    best = runner.first_with_one_solution(undrawn);
  }
  const Trial* rival = best == nullptr ? nullptr
                                       : runner.rival_of(*best, undrawn.empty() ? trials : undrawn,
                                                         best->is_confirmed() ? options.rival_margin : 0);
  Verdict verdict = verdict_of({shown.meaning.layout, givens}, *shown.result);
  if (doubt.empty() && best == &shown && best->is_confirmed() && rival == nullptr) return verdict;

  if (best != nullptr && (rival == nullptr || rival->meaning.cost > best->meaning.cost))
    verdict.guess = {best->meaning.layout, best->result->solution};
  verdict.solution.clear();
  if (!doubt.empty()) {
    verdict.status = Status::kUnsupported;
    verdict.rules_advice = std::move(doubt);
  } else if (best != nullptr) {
    verdict.status = Status::kUncertain;
    verdict.rules_advice = best->is_confirmed() ? "Its marks can be read in two ways, with different "
                                                  "solutions; state the rules with their colours."
                                                : advice_on_assumption(*best->marks, best->meaning);
  } else if (count == SolutionCount::kSeveral) {
    verdict.rules_advice = advice_on_missing_rule(*shown.marks, testimony, shown.meaning);
    if (!verdict.rules_advice.empty()) verdict.status = Status::kUnsupported;
  } else if (!shown.is_confirmed()) {
    verdict.status = Status::kUncertain;
    verdict.rules_advice = advice_on_assumption(*shown.marks, shown.meaning);
  }
  if (verdict.status != Status::kNoSolution) verdict.conflicts.clear();
  return verdict;
}

}  // namespace lens
