#include "solve/clauses/areas.hpp"
#include "solve/clauses/encoding.hpp"
#include "solve/clauses/lemmas.hpp"
#include "solve/clauses/unknown_clauses.hpp"
#include "solve/search.hpp"

namespace lens {
namespace {

// Gives the solver the clauses, and returns what finds the rest.
std::vector<clauses::ClauseSolver::Lemmas> set_up(const Constraints& constraints,
                                                  const clauses::CellLiterals& cells,
                                                  clauses::ClauseSolver& solver) {
  const Shape& shape = constraints.shape();
  const Unknowns& unknowns = constraints.unknowns();
  std::vector<clauses::ClauseSolver::Lemmas> finders = {
      clauses::LemmaFinder(clauses::encode(constraints, cells, solver), cells, shape.size())};
  clauses::add_unknowns(unknowns, cells, solver);
  if (!unknowns.colours().empty())
    finders.emplace_back(clauses::ConnectedColours(shape, unknowns, cells, solver));
  if (unknowns.hides_regions())
    finders.emplace_back(clauses::ConnectedRegions(shape, unknowns, cells, solver));
  return finders;
}

}  // namespace

void finish_with_clauses(const Constraints& constraints, std::vector<ValueSet> candidates,
                         const SearchLimits& limits, SolveResult& result) {
  // A dead end takes about as long as this many nodes.
  constexpr long kNodesPerConflict = 4;
  const int cell_count = constraints.shape().cell_count();
  const Unknowns& unknowns = constraints.unknowns();
  if (unknowns.is_too_large()) {
    result.count = SolutionCount::kOutOfBudget;
    return;
  }
  for (const int count : unknowns.value_counts()) candidates.push_back(values_up_to(count));
  Board values(candidates.size());
  clauses::ClauseSolver solver;
  const clauses::CellLiterals cells(std::move(candidates), solver);
  const std::vector<clauses::ClauseSolver::Lemmas> finders = set_up(constraints, cells, solver);
  const clauses::ClauseSolver::Lemmas find_lemmas = [&](std::vector<clauses::Clause>& lemmas) {
    for (auto finder = finders.begin(); finder != finders.end() && lemmas.empty(); ++finder)
      (*finder)(lemmas);
  };

  while (result.count != SolutionCount::kSeveral) {
    if (!result.solution.empty()) {
      clauses::Clause differs;
      for (Cell cell = 0; cell < cell_count; ++cell)
        differs.push_back(~cells.holds(cell, result.solution[cell]));
      solver.add(differs);
    }
    if (solver.solve(find_lemmas, [&] { return limits.count_node(result, kNodesPerConflict); }) !=
        clauses::ClauseSolver::Outcome::kSatisfied)
      return;
    result.count = result.solution.empty() ? SolutionCount::kOne : SolutionCount::kSeveral;
    if (!result.solution.empty()) return;
    for (Variable variable = 0; variable < std::ssize(values); ++variable)
      values[variable] = lowest_value(cells.values_left(variable));
    result.solution.assign(values.begin(), values.begin() + cell_count);
    if (!unknowns.empty()) result.layers = unknowns.layers(values);
  }
}

}  // namespace lens
