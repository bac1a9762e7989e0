#include <memory>

#include "solve/propagator.hpp"
#include "solve/search.hpp"

namespace lens {
namespace {

// One call's search. A poor first guess can cost a plain search minutes, so this one soon starts over, and
// guesses first where contradictions have been most frequent.
class GeneralSearch {
 public:
  GeneralSearch(const Propagator& propagator, const SearchLimits& limits)
      : constraints_(propagator.constraints()),
        narrower_(propagator),
        size_(constraints_.shape().size()),
        cell_count_(constraints_.shape().cell_count()),
        limits_(limits),
        failures_(cell_count_, 1),
        last_values_(cell_count_) {}

  SolveResult run(const Board& givens) {
    Propagator::Candidates start{};
    start.fill(values_up_to(size_));
    narrower_.start(start);
    for (int cell = 0; cell < cell_count_; ++cell) {
      if (givens[cell] > size_) return result_;
      if (givens[cell] != 0) narrower_.keep(cell, just(givens[cell]));
    }
    narrower_.check_everything();
    if (!limits_.count_node(result_) || !narrower_.settle()) return result_;
    for (const long interval : kNodesPerStart) {
      if (!constraints_.unknowns().empty()) break;
      restart_at_ = result_.nodes + interval;
      if (explore(start) || has_ended()) return result_;
    }
    finish_with_clauses(constraints_, {start.begin(), start.begin() + cell_count_}, limits_, result_);
    return result_;
  }

 private:
  // Together they take about as long as setting up the clauses does.
  static constexpr long kNodesPerStart[] = {100, 150};

  [[nodiscard]] bool has_ended() const {
    return result_.count == SolutionCount::kSeveral || result_.count == SolutionCount::kOutOfBudget;
  }

  // -1 if every cell is decided.
  [[nodiscard]] int branching_cell(const Propagator::Candidates& candidates) const {
    int best = -1;
    long best_options = 1;
    long best_failures = 0;
    for (int cell = 0; cell < cell_count_; ++cell) {
      if (!has_several(candidates[cell])) continue;
      long options = 0;
      for_each_value(candidates[cell], [&](int /*value*/) { ++options; });
      if (failures_[cell] * best_options <= best_failures * options) continue;
      best = cell;
      best_options = options;
      best_failures = failures_[cell];
    }
    return best;
  }

  // After a restart, the first solution is met again.
  void record(const Propagator::Candidates& candidates) {
    Board solution(cell_count_);
    for (int cell = 0; cell < cell_count_; ++cell) solution[cell] = lowest_value(candidates[cell]);
    if (result_.solution.empty()) result_.solution = solution;
    result_.count = solution == result_.solution ? SolutionCount::kOne : SolutionCount::kSeveral;
  }

  bool narrow(Propagator::Candidates& candidates, int cell, ValueSet values) {
    narrower_.start(candidates);
    narrower_.keep(cell, values);
    if (narrower_.settle()) return true;
    narrower_.culprits().for_each([&](int culprit) { ++failures_[culprit]; });
    return false;
  }

  // True if it has seen every case. Otherwise `candidates` keep the cases that are left.
  bool explore(Propagator::Candidates& candidates) {
    for (;;) {
      const int cell = branching_cell(candidates);
      if (cell < 0) {
        record(candidates);
        return !has_ended();
      }
      if (result_.nodes >= restart_at_ || !limits_.count_node(result_)) return false;
      const ValueSet familiar = candidates[cell] & last_values_[cell];
      const ValueSet guess = familiar != 0 ? familiar : just(lowest_value(candidates[cell]));
      Propagator::Candidates guessed = candidates;
      if (narrow(guessed, cell, guess)) {
        last_values_[cell] = guess;
        if (!explore(guessed)) return false;
      }
      if (!narrow(candidates, cell, ~guess)) return true;
    }
  }

  const Constraints& constraints_;
  Propagator::Narrower narrower_;
  int size_;
  int cell_count_;
  const SearchLimits& limits_;
  std::vector<long> failures_;
  std::vector<ValueSet> last_values_;  // guessing them again keeps the progress made before a restart
  long restart_at_ = 0;
  SolveResult result_;
};

}  // namespace

SearchFunction general_search(Constraints constraints) {
  return [propagator = std::make_shared<const Propagator>(std::move(constraints))](
             const Board& givens, const SearchLimits& limits) {
    return GeneralSearch(*propagator, limits).run(givens);
  };
}

}  // namespace lens
