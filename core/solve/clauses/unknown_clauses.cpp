#include "solve/clauses/unknown_clauses.hpp"

#include <algorithm>

#include "solve/clauses/number.hpp"
#include "solve/clauses/path_clauses.hpp"

namespace lens::clauses {
namespace {

// "Not 4" is one literal, where the values that it leaves would be many.
void add_any_of(const std::vector<Unknowns::Case>& cases, const CellLiterals& literals,
                ClauseSolver& solver) {
  Clause clause;
  for (const auto [variable, values] : cases) {
    const ValueSet others = literals.candidates(variable) & ~values;
    if (others == 0) return;
    if (has_several(others)) {
      clause = literals.or_holds(std::move(clause), variable, values);
    } else {
      clause.push_back(~literals.holds(variable, lowest_value(others)));
    }
  }
  solver.add(clause);
}

Number amount_of(Variable variable, std::vector<int> amounts, const CellLiterals& literals,
                 ClauseSolver& solver) {
  Clause exactly = literals.or_holds({}, variable, ~0U);
  if (amounts.front() > amounts.back()) {
    std::ranges::reverse(amounts);
    std::ranges::reverse(exactly);
  }
  return number_from(std::move(amounts), exactly, solver);
}

}  // namespace

void add_unknowns(const Unknowns& unknowns, const CellLiterals& literals, ClauseSolver& solver) {
  for (const std::vector<Unknowns::Case>& cases : unknowns.any_of()) add_any_of(cases, literals, solver);
  for (const Unknowns::Run& run : unknowns.runs()) add_paths(run.variables, run.paths, literals, solver);
  for (const Unknowns::Sum& sum : unknowns.sums()) {
    std::vector<Number> parts;
    parts.reserve(sum.terms.size());
    for (const auto& [variable, amounts] : sum.terms)
      parts.push_back(amount_of(variable, amounts, literals, solver));
    add_equation(parts, sum.total, solver);
  }
}

}  // namespace lens::clauses
