#include <memory>

#include "solve/propagator.hpp"
#include "solve/search.hpp"

namespace lens {
namespace {

// One call's search. A poor first guess can cost a plain search minutes, so this one starts over at growing
// intervals, and guesses first where contradictions have been most frequent.
class LearningSearch {
 public:
  LearningSearch(const Propagator& propagator, const Shape& shape, const SearchLimits& limits)
      : narrower_(propagator),
        size_(shape.size()),
        cell_count_(shape.cell_count()),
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

SearchFunction learning_search(const Constraints& constraints) {
  return [propagator = std::make_shared<const Propagator>(constraints), shape = constraints.shape()](
             const Board& givens, const SearchLimits& limits) {
    return LearningSearch(*propagator, shape, limits).run(givens);
  };
}

}  // namespace lens
