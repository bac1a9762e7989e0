#pragma once

#include "solve/solver.hpp"

// The two searches behind Solver.
namespace lens {

struct SearchLimits {
  long node_budget;
  const std::stop_token& stop;

  // False once the search has to end, which `result` then says.
  bool count_node(SolveResult& result) const {
    if (++result.nodes <= node_budget && !stop.stop_requested()) return true;
    result.count = SolutionCount::kOutOfBudget;
    return false;
  }
};

using SearchFunction = std::function<SolveResult(const Board&, const SearchLimits&)>;

// Singles alone, at little cost per node. For a single grid without further rules, up to this size.
inline constexpr int kMaxBoxSearchSize = 9;
SearchFunction box_search(const Shape& shape);

// For any rules. It reasons more at each node, and restarts at the cells where it has failed most.
SearchFunction learning_search(const Constraints& constraints);

}  // namespace lens
