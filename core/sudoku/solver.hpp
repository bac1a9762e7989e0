#pragma once

#include <functional>

#include "sudoku/rules.hpp"

namespace lens {

enum class SolutionCount { kNone, kOne, kSeveral, kOutOfBudget };

struct SolveResult {
  SolutionCount count = SolutionCount::kNone;
  Board solution;  // the first one found, if any
  long nodes = 0;
};

// Constraint propagation with backtracking, counting solutions up to two. Safe to share between threads.
class Solver {
 public:
  // The hardest known classic puzzles need a few thousand nodes; a million take about a second.
  static constexpr long kDefaultNodeBudget = 1'000'000;

  explicit Solver(const Rules& rules);

  [[nodiscard]] SolveResult solve(const Board& givens, long node_budget = kDefaultNodeBudget) const {
    return search_(givens, node_budget);
  }
  [[nodiscard]] const Rules& rules() const { return rules_; }

 private:
  Rules rules_;
  std::function<SolveResult(const Board&, long)> search_;  // specialised for the number of cells
};

}  // namespace lens
