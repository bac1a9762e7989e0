#include "solve/solver.hpp"

#include <stdexcept>

#include "solve/search.hpp"

namespace lens {

Solver::Solver(Layout layout) : layout_(std::move(layout)) {
  const bool is_plain = layout_.is_classic() && layout_.size() <= kMaxBoxSearchSize;
  search_ = is_plain ? box_search(layout_.shape) : general_search(constraints_of(layout_));
}

SolveResult Solver::solve(const Board& givens, long node_budget, const std::stop_token& stop) const {
  if (std::ssize(givens) != layout_.cell_count())
    throw std::invalid_argument("the board does not fit the rules");
  return search_(givens, {node_budget, stop});
}

bool admits(const Layout& layout, const Board& digits) {
  constexpr long kNodeBudget = 100'000;
  return layout.hides_something() ? Solver(layout).solve(digits, kNodeBudget).count != SolutionCount::kNone
                                  : obeys(layout, digits);
}

}  // namespace lens
