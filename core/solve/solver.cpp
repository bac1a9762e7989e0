#include "solve/solver.hpp"

#include <stdexcept>

#include "solve/search.hpp"

namespace lens {

Solver::Solver(const Rules& rules) : rules_(rules) {
  if (rules.size < 1 || rules.size > Rules::kMaxSize) throw std::invalid_argument("unsupported grid size");
  const bool is_plain = rules.size <= kMaxBoxSearchSize && variant_name(rules) == "classic";
  search_ = is_plain ? box_search(rules) : learning_search(rules);
}

SolveResult Solver::solve(const Board& givens, long node_budget, const std::stop_token& stop) const {
  if (std::ssize(givens) != rules_.cell_count())
    throw std::invalid_argument("the board does not fit the rules");
  return search_(givens, {node_budget, stop});
}

}  // namespace lens
