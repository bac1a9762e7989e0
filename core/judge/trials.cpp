#include "judge/trials.hpp"

#include <algorithm>
#include <tuple>

#include "judge/doubts.hpp"
#include "judge/joined_strokes.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A meaning, and the reading that it is one of.
struct Trial {
  const DrawnReading* reading = nullptr;
  Meaning meaning;
  float rank = 0;
  std::optional<SolveResult> result;
  long budget = 0;  // that `result` was found with

  [[nodiscard]] bool assumes() const { return !meaning.assumptions.empty(); }
  // Shading is too often mere decoration to count, and a number above the grid a piece of its heading.
  [[nodiscard]] long marks_left_out() const {
    return std::ranges::count_if(meaning.unexplained, [&](int index) {
      const Mark& mark = reading->marks[index];
      const auto* label = std::get_if<mark::Label>(&mark);
      return label != nullptr ? label->centre.y >= 0 : !std::holds_alternative<mark::Shading>(mark);
    });
  }
  [[nodiscard]] bool gave_up() const { return result && result->count == SolutionCount::kOutOfBudget; }
};

// The likeliest reading's best first. Then those that assume nothing, and each group by rank.
std::vector<Trial> trials_of(const std::vector<DrawnReading>& readings, const Layout& layout,
                             const Testimony& testimony, const TrialOptions& options) {
  std::vector<Trial> all;
  for (const DrawnReading& reading : readings) {
    const int count = reading.cost == 0 ? options.max_meanings : options.max_meanings_of_other_readings;
    for (Meaning& meaning : meanings_of(reading.marks, layout, testimony, count)) {
      const float rank = meaning.cost + options.rank_per_cost * reading.cost;
      all.push_back({&reading, std::move(meaning), rank});
    }
  }
  std::ranges::stable_sort(all, {},
                           [](const Trial& trial) { return std::pair(trial.assumes(), trial.rank); });
  const auto first = std::ranges::find_if(all, [](const Trial& trial) { return trial.reading->cost == 0; });
  std::rotate(all.begin(), first, first + 1);
  std::vector<Trial> different;
  for (Trial& trial : all) {
    if (std::ranges::none_of(different, [&](const Trial& each) {
          return each.meaning.layout == trial.meaning.layout && each.reading->givens == trial.reading->givens;
        }))
      different.push_back(std::move(trial));
  }
  return different;
}

// Of the likeliest reading's trials with several solutions, the one that explains the most marks.
const Trial& fullest_open_trial(const std::vector<Trial>& trials) {
  return *std::ranges::min_element(trials, {}, [](const Trial& trial) {
    const bool is_open =
        trial.reading->cost == 0 && trial.result && trial.result->count == SolutionCount::kSeveral;

    return std::tuple(!is_open, trial.marks_left_out(), trial.rank);
  });
}

// The first trial with each rule that is never drawn, and with each two of them.
std::vector<Trial> trials_with_undrawn_rules(const Trial& first) {
  const Layout& layout = first.meaning.layout;
  const auto with = [](Trial trial, const Rule& rule) {
    trial.meaning.layout.add({rule});
    trial.meaning.assumptions.push_back({rule.kind});
    return Trial{trial.reading, std::move(trial.meaning), trial.rank + 3};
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
  trials.reserve(undrawn.size() * undrawn.size());
  for (const Rule& rule : undrawn) trials.push_back(with(first, rule));
  for (std::size_t i = 0; i < undrawn.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) trials.push_back(with(trials[j], undrawn[i]));
  }
  return trials;
}

bool holds_givens(const Board& board, const Board& givens) {
  return std::ranges::equal(givens, board, [](int given, int value) { return given == 0 || given == value; });
}

// False if it is plain without a search that `trial` has no single solution other than that of `best`.
bool may_differ(const Trial& trial, const Trial& best) {
  const Layout& layout = trial.meaning.layout;
  if (holds_givens(best.result->solution, trial.reading->givens) && obeys(layout, best.result->solution))
    return false;
  // One more clue can only take solutions away, unless a global rule spares the cells that have one.
  const bool has_same_clues = layout == best.meaning.layout;
  return !holds_givens(trial.reading->givens, best.reading->givens) ||
         !std::ranges::all_of(best.meaning.layout.rules, [&](const Rule& rule) {
           return has_same_clues || (!rule.cells.empty() && std::ranges::count(layout.rules, rule) > 0);
         });
}

class TrialRunner {
 public:
  explicit TrialRunner(const TrialOptions& options) : options_(options), nodes_left_(options.nodes_in_all) {}

  SolutionCount count_of(Trial& trial, long budget) {
    budget = std::max(std::min(budget, nodes_left_), 1L);
    if (!trial.result || (trial.gave_up() && budget > trial.budget)) {
      trial.result = Solver(trial.meaning.layout).solve(trial.reading->givens, budget, options_.stop);
      trial.budget = budget;
      nodes_left_ -= trial.result->nodes;
    }
    return trial.result->count;
  }

  // A hard trial gets more time only once the others have failed, so that many cannot multiply the wait.
  const Trial* first_with_one_solution(std::vector<Trial>& trials, float max_cost) {
    for (const long budget : {options_.nodes_at_first, options_.nodes_at_most}) {
      for (Trial& trial : trials) {
        if (trial.reading->cost <= max_cost && count_of(trial, budget) == SolutionCount::kOne) return &trial;
      }
    }
    return nullptr;
  }

  // One that ranks at most `margin` lower and has another single solution, or one that ranks higher and may.
  const Trial* rival_of(const Trial& best, std::vector<Trial>& trials, float margin) {
    const auto found = std::ranges::find_if(trials, [&](Trial& trial) {
      if (trial.rank > best.rank + margin || !may_differ(trial, best)) return false;
      const bool is_ahead = &trial < &best && trial.rank <= best.rank;
      return count_of(trial, is_ahead ? options_.nodes_at_most : options_.nodes_at_first) ==
                 SolutionCount::kOne ||
             (is_ahead && trial.gave_up());
    });
    return found == trials.end() ? nullptr : &*found;
  }

 private:
  const TrialOptions& options_;
  long nodes_left_;
};

// Assuming a rule while a line or a figure goes unexplained finds a single solution by chance too often.
bool is_far_fetched(const Trial& trial) {
  const auto adds_a_rule = [](const Assumption& assumption) { return assumption.kind != nullptr; };
  return std::ranges::any_of(trial.meaning.assumptions, adds_a_rule) && trial.marks_left_out() > 0;
}

std::string advice_on_guess(const Trial& best, const Trial* rival) {
  if (best.assumes()) return advice_on_assumption(best.reading->marks, best.meaning);
  if (best.reading->cost > 0 || (rival != nullptr && rival->reading->cost > 0))
    return "Not sure of every clue; move closer, or correct them on the board.";
  return "Its marks can be read in two ways, with different solutions; state the rules with their colours.";
}

}  // namespace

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

Verdict judge_readings(std::vector<DrawnReading> readings, const Evidence& evidence,
                       const TrialOptions& options) {
  if (Marks joined = with_strokes_joined(readings[0].marks, evidence.layout.shape);
      joined != readings[0].marks)
    readings.insert(readings.begin() + 1, {std::move(joined), readings[0].givens});
  const Testimony testimony(evidence);
  std::vector<Trial> trials = trials_of(readings, evidence.layout, testimony, options);
  TrialRunner runner(options);
  const bool lacks_clues = runner.count_of(trials[0], options.nodes_at_most) == SolutionCount::kSeveral;
  const float strictness = lacks_clues ? 2 : 1;
  const Trial* best = runner.first_with_one_solution(trials, options.max_guessed_cost / strictness);
  const bool is_trusted =
      best != nullptr && !best->assumes() && best->reading->cost <= options.max_trusted_cost / strictness;
  const Trial& shown = is_trusted ? *best : trials[0];
  const Marks& marks = shown.reading->marks;
  std::string doubt = doubt_from_words(evidence, testimony, shown.meaning.layout);
  if (doubt.empty()) doubt = doubt_from_marks(marks, testimony, shown.meaning, !evidence.givens.empty());

  std::vector<Trial> undrawn;
  if (best == nullptr && lacks_clues && !evidence.names_rules && !testimony.has_text && !testimony.told) {
    undrawn = trials_with_undrawn_rules(fullest_open_trial(trials));
    best = runner.first_with_one_solution(undrawn, 0);
  }
  const Trial* rival = best == nullptr ? nullptr
                                       : runner.rival_of(*best, undrawn.empty() ? trials : undrawn,
                                                         is_trusted ? options.rival_margin : 0);
  Verdict verdict = verdict_of({shown.meaning.layout, shown.reading->givens}, *shown.result);
  if (doubt.empty() && is_trusted && rival == nullptr) return verdict;

  if (best != nullptr && (rival == nullptr || rival->rank > best->rank) && !is_far_fetched(*best))
    verdict.guess = {best->meaning.layout, best->result->solution};
  verdict.solution.clear();
  if (!doubt.empty()) {
    verdict.status = Status::kUnsupported;
    verdict.rules_advice = std::move(doubt);
  } else if (best != nullptr) {
    verdict.status = Status::kUncertain;
    verdict.rules_advice = advice_on_guess(*best, rival);
  } else if (lacks_clues) {
    verdict.rules_advice = advice_on_missing_rule(marks, testimony, shown.meaning);
    if (!verdict.rules_advice.empty()) verdict.status = Status::kUnsupported;
  } else if (shown.assumes()) {
    verdict.status = Status::kUncertain;
    verdict.rules_advice = advice_on_assumption(marks, shown.meaning);
  }
  if (verdict.status != Status::kNoSolution) verdict.conflicts.clear();
  return verdict;
}

}  // namespace lens
