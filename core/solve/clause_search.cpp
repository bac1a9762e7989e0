#include "solve/clauses/encoding.hpp"
#include "solve/clauses/lemmas.hpp"
#include "solve/search.hpp"

namespace lens {

void finish_with_clauses(const Constraints& constraints, std::vector<ValueSet> candidates,
                         const SearchLimits& limits, SolveResult& result) {
  // A dead end takes about as long as this many nodes.
  constexpr long kNodesPerConflict = 4;
  const int cell_count = constraints.shape().cell_count();
  clauses::ClauseSolver solver;
  const clauses::CellLiterals cells(std::move(candidates), solver);
  const clauses::ClauseSolver::Lemmas lemmas =
      clauses::LemmaFinder(clauses::encode(constraints, cells, solver), cells, constraints.shape().size());

  while (result.count != SolutionCount::kSeveral) {
    if (!result.solution.empty()) {
      clauses::Clause differs;
      for (Cell cell = 0; cell < cell_count; ++cell)
        differs.push_back(~cells.holds(cell, result.solution[cell]));
      solver.add(differs);
    }
    if (solver.solve(lemmas, [&] { return limits.count_node(result, kNodesPerConflict); }) !=
        clauses::ClauseSolver::Outcome::kSatisfied)
      return;
    result.count = result.solution.empty() ? SolutionCount::kOne : SolutionCount::kSeveral;
    while (std::ssize(result.solution) < cell_count)
      result.solution.push_back(lowest_value(cells.values_left(static_cast<Cell>(result.solution.size()))));
  }
}

}  // namespace lens
