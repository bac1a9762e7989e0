// The last resort: suppositions within suppositions, which leave a single.
#include <algorithm>
#include <cmath>
#include <map>

#include "coach/techniques/case_search.hpp"
#include "coach/techniques/techniques.hpp"
#include "coach/techniques/trial_text.hpp"
#include "solve/solver.hpp"

namespace lens::coach {
namespace {

constexpr std::string_view kName = "Nested Forcing Chain";
constexpr std::size_t kMostSinglesTried = 6;
// About a second's worth on a 9x9.
constexpr long kMostSuppositions = 100'000;

// The wrong candidates of a cell, or the wrong places of a value in a house.
using Wrongs = std::vector<Candidate>;

// Classics that Sudoku Explainer rates 11 or more take about ten cases.
float rating_of(int cases) {
  return static_cast<float>(std::clamp(std::round(92 + 6 * std::log2(cases)), 95.0, 119.0)) / 10;
}

std::vector<Wrongs> most_promising_aims(const Position& position, const Board& solution, CaseSearch& search) {
  std::map<Candidate, float> promises;
  std::vector<std::pair<float, Wrongs>> aims;
  const auto add = [&](const Cells& cells, ValueSet values) {
    auto& [promise, aim] = aims.emplace_back();
    for (const Cell cell : cells.list()) {
      for (ValueSet left = position.candidates(cell) & values & ~just(solution[cell]); left != 0;
           left &= left - 1) {
        const auto [entry, is_new] =
            promises.try_emplace(aim.emplace_back(Candidate{cell, lowest_value(left)}));
        if (is_new) entry->second = search.promise_of(entry->first);
        promise += entry->second;
      }
    }
    if (aim.empty()) aims.pop_back();
  };
  position.open().for_each([&](Cell cell) { add(Cells::of(cell), kAnyValue); });
  for (const HouseCells& house : position.houses()) {
    for (int value = 1; value <= position.size(); ++value) add(house.cells, just(value));
  }
  std::ranges::sort(aims);
  std::vector<Wrongs> best;
  for (auto& [promise, aim] : aims) {
    if (best.size() < kMostSinglesTried && std::ranges::count(best, aim) == 0) best.push_back(std::move(aim));
  }
  return best;
}

struct Proofs {
  std::vector<Trial::Proof> each;
  int cases = 0;
};

std::optional<Proofs> proofs_of(const Wrongs& aim, int most_cases, CaseSearch& search) {
  Proofs proofs;
  for (const Candidate wrong : aim) {
    std::optional<Trial::Proof> proof = search.refute(wrong, most_cases - proofs.cases);
    if (!proof) return std::nullopt;
    proofs.cases += cases_in(*proof);
    proofs.each.push_back(std::move(*proof));
  }
  return proofs;
}

Deduction by_full_search(const Position& position, const Board& solution) {
  const Cell cell = std::ranges::min(position.open().list(), {},
                                     [&](Cell each) { return std::popcount(position.candidates(each)); });
  Deduction step(position, kName, rating_of(kMostCases));
  step.is_trial = true;
  step.rely_on(Cells::of(cell));
  for (const HouseCells& house : position.houses()) step.cite(house, kAnyValue);
  for (const Constraint& constraint : position.constraints()) step.cite(constraint);
  step.strike(Cells::of(cell), ~just(solution[cell]));
  step.look_around(Cells::of(cell));
  step.tell(
      "No pattern helps here, and no trial of up to {} cases was found; more are too many to go through. In "
      "a "
      "search of the whole grid, all digits but one in {} end in a clash.",
      kMostCases, name_of(position, cell));
  step.conclude({cell, solution[cell]});
  return step;
}

}  // namespace

void find_nested_forcing_chains(const Position& position, Findings& findings) {
  // The player could follow no case that rests on cells or areas which the board does not show.
  if (position.layout().hides_something() || !position.open().any()) return;
  const SolveResult whole =
      Solver(position.layout()).solve(position.board(), Solver::kDefaultNodeBudget, findings.stop());
  if (whole.count != SolutionCount::kOne) return;
  CaseSearch search(position, kMostSuppositions, nullptr, findings.stop());
  Proofs best{.cases = kMostCases + 1};
  for (const Wrongs& aim : most_promising_aims(position, whole.solution, search)) {
    if (std::optional<Proofs> proofs = proofs_of(aim, best.cases - 1, search)) best = std::move(*proofs);
  }
  if (best.each.empty()) findings.add(by_full_search(position, whole.solution));
  for (const Trial::Proof& proof : best.each) {
    Deduction step(position, kName, rating_of(best.cases), best.cases);
    step.is_trial = true;
    tell_trial(position, proof, step);
    findings.add(std::move(step));
  }
}

}  // namespace lens::coach
