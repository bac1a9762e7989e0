#include <memory>

#include "solve/constraints.hpp"
#include "solve/search.hpp"

namespace lens {
namespace {

// One call's search. A poor first guess can cost a plain search minutes, so this one starts over at growing
// intervals, and guesses first where contradictions have been most frequent.
class LearningSearch {
 public:
  LearningSearch(const Constraints& constraints, int size, const SearchLimits& limits)
      : constraints_(constraints),
        size_(size),
        limits_(limits),
        failures_(size * size, 1),
        last_values_(size * size) {}

  SolveResult run(const Board& givens) {
    Constraints::Candidates start{};
    start.fill(values_up_to(size_));
    Constraints::Narrowing narrowing(constraints_, start);
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (givens[cell] > size_) return result_;
      if (givens[cell] != 0) narrowing.keep(cell, just(givens[cell]));
    }
    narrowing.check_everything();
    if (!limits_.count_node(result_) || !narrowing.settle()) return result_;
    for (long interval = kFirstInterval;; interval += interval / 2) {
      restart_at_ = result_.nodes + interval;
      if (explore(start) || has_ended()) return result_;
    }
  }

 private:
  static constexpr long kFirstInterval = 100;  // nodes

  [[nodiscard]] bool has_ended() const {
    return result_.count == SolutionCount::kSeveral || result_.count == SolutionCount::kOutOfBudget;
  }

  // -1 if every cell is decided.
  [[nodiscard]] int branching_cell(const Constraints::Candidates& candidates) const {
    int best = -1;
    long best_options = 1;
    long best_failures = 0;
    for (int cell = 0; cell < size_ * size_; ++cell) {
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
  void record(const Constraints::Candidates& candidates) {
    Board solution(size_ * size_);
    for (int cell = 0; cell < size_ * size_; ++cell) solution[cell] = lowest_value(candidates[cell]);
    if (result_.solution.empty()) result_.solution = solution;
    result_.count = solution == result_.solution ? SolutionCount::kOne : SolutionCount::kSeveral;
  }

  bool narrow(Constraints::Candidates& candidates, int cell, ValueSet values) {
    Constraints::Narrowing narrowing(constraints_, candidates);
    narrowing.keep(cell, values);
    if (narrowing.settle()) return true;
    narrowing.culprits().for_each([&](int culprit) { ++failures_[culprit]; });
    return false;
  }

  // True if it has seen every case. Otherwise `candidates` keep the cases that are left.
  bool explore(Constraints::Candidates& candidates) {
    for (;;) {
      const int cell = branching_cell(candidates);
      if (cell < 0) {
        record(candidates);
        return !has_ended();
      }
      if (result_.nodes >= restart_at_ || !limits_.count_node(result_)) return false;
      const ValueSet familiar = candidates[cell] & last_values_[cell];
      const ValueSet guess = familiar != 0 ? familiar : just(lowest_value(candidates[cell]));
      Constraints::Candidates guessed = candidates;
      if (narrow(guessed, cell, guess)) {
        last_values_[cell] = guess;
        if (!explore(guessed)) return false;
      }
      if (!narrow(candidates, cell, ~guess)) return true;
    }
  }

  const Constraints& constraints_;
  int size_;
  const SearchLimits& limits_;
  std::vector<long> failures_;
  std::vector<ValueSet> last_values_;  // guessing them again keeps the progress made before a restart
  long restart_at_ = 0;
  SolveResult result_;
};

}  // namespace

SearchFunction learning_search(const Rules& rules) {
  return [constraints = std::make_shared<const Constraints>(rules), size = rules.size](
             const Board& givens, const SearchLimits& limits) {
    return LearningSearch(*constraints, size, limits).run(givens);
  };
}

}  // namespace lens
