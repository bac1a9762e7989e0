#include "judge/attempts.hpp"

#include <algorithm>

namespace lens {

const SolveResult& Attempts::solve(const Layout& layout, const Board& givens, long max_nodes) {
  constexpr long kSetUpNodes = 3;  // placing the givens takes about as long as this many nodes
  auto known = by_layout_.find(&layout);
  if (known == by_layout_.end()) known = by_layout_.emplace(&layout, OfLayout{Solver(layout)}).first;
  Attempt& attempt = known->second.by_givens[{givens.begin(), givens.end()}];
  max_nodes = std::min(max_nodes, nodes_in_all_ - nodes_);
  if (attempt.result.count == SolutionCount::kOutOfBudget && max_nodes > attempt.max_nodes) {
    attempt = {known->second.solver.solve(givens, max_nodes, stop_), max_nodes};
    nodes_ += attempt.result.nodes + kSetUpNodes;
  }
  return attempt.result;
}

}  // namespace lens
