#pragma once

#include "solve/solver.hpp"

// The searches behind Solver.
namespace lens {

struct SearchLimits {
  long node_budget;
  const std::stop_token& stop;

  // False once the search has to end, which `result` then says.
  bool count_node(SolveResult& result, long nodes = 1) const {
    result.nodes += nodes;
    if (result.nodes <= node_budget && !stop.stop_requested()) return true;
    result.count = SolutionCount::kOutOfBudget;
    return false;
  }
};

using SearchFunction = std::function<SolveResult(const Board&, const SearchLimits&)>;

// Singles alone, at little cost per node. For a single grid without further rules, up to this size.
inline constexpr int kMaxBoxSearchSize = 9;
SearchFunction box_search(const Shape& shape);

// For any rules. It reasons more at each node, and leaves what it does not soon settle to the next one.
SearchFunction general_search(Constraints constraints);

// Goes on from `result` through the cases that `candidates` leave. It takes a millisecond or two to set up,
// and then learns from each dead end, which on hard variants saves a hundred times that.
void finish_with_clauses(const Constraints& constraints, std::vector<ValueSet> candidates,
                         const SearchLimits& limits, SolveResult& result);

}  // namespace lens
