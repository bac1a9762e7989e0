#pragma once

#include <functional>
#include <stop_token>

#include "puzzle/puzzle.hpp"

namespace lens {

enum class SolutionCount { kNone, kOne, kSeveral, kOutOfBudget };

struct SolveResult {
  SolutionCount count = SolutionCount::kNone;
  Board solution;  // the first one found, if any
  long nodes = 0;
  Board layers;  // of what that solution has beside its digits, if anything; see unknowns.hpp
};

struct SearchLimits;

// Counts solutions up to two. Those with the same digits are one. Safe to share between threads.
class Solver {
 public:
  // The hardest known classic puzzles need a few thousand nodes, and the hardest published variants about a
  // fifth of this. A million take about a second, and up to twenty under other rules.
  static constexpr long kDefaultNodeBudget = 1'000'000;

  explicit Solver(Layout layout);

  // A request to `stop` ends it as kOutOfBudget.
  [[nodiscard]] SolveResult solve(const Board& givens, long node_budget = kDefaultNodeBudget,
                                  const std::stop_token& stop = {}) const;
  [[nodiscard]] const Layout& layout() const { return layout_; }

 private:
  Layout layout_;
  std::function<SolveResult(const Board&, const SearchLimits&)> search_;  // chosen by what the layout holds
};

// Whether the digits are a solution, with anything that the layout hides. True if that search does not end.
bool admits(const Layout& layout, const Board& digits);

}  // namespace lens
