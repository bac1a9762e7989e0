#pragma once

#include "puzzle/constraints.hpp"
#include "solve/clauses/cell_literals.hpp"

namespace lens::clauses {

// For ClauseSolver::Lemmas: applies constraints that have no clauses. It finds the reason for each removal
// by putting values back for as long as the constraint still fails.
class LemmaFinder {
 public:
  // All must outlive it.
  LemmaFinder(std::vector<const Constraint*> constraints, const CellLiterals& cells, int size);

  void operator()(std::vector<Clause>& lemmas);

 private:
  bool fails(const Constraint& constraint, const std::vector<ValueSet>& values);
  Clause reason_for_failure(const Constraint& constraint, std::vector<ValueSet> values, std::size_t supposed);

  std::vector<const Constraint*> constraints_;
  const CellLiterals& cells_;
  int size_;
  std::vector<std::vector<ValueSet>>
      settled_;  // by constraint: the values on which it last had nothing to say
  std::vector<ValueSet> now_;
  std::vector<ValueSet> trial_;
};

}  // namespace lens::clauses
