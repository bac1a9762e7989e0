#pragma once

#include <array>

#include "puzzle/unknowns.hpp"
#include "solve/clauses/clause_solver.hpp"

namespace lens::clauses {

// Index v - 1 is about the value v.
using ByValue = std::array<Literal, Unknowns::kMostValues>;

// "This cell holds that value", for every candidate. Each cell holds exactly one. Unknowns count as cells.
class CellLiterals {
 public:
  // The solver must outlive it.
  CellLiterals(std::vector<ValueSet> candidates, ClauseSolver& solver);

  [[nodiscard]] ValueSet candidates(Cell cell) const { return candidates_[cell]; }
  [[nodiscard]] Literal holds(Cell cell, int value) const { return holds_[cell][value - 1]; }
  // Under the solver's present guesses.
  [[nodiscard]] ValueSet values_left(Cell cell) const;

  // These add to `clause` that the cell holds one of `values`, or that one of the cells holds `value`.
  [[nodiscard]] Clause or_holds(Clause clause, Cell cell, ValueSet values) const;
  [[nodiscard]] Clause or_is_among(Clause clause, const std::vector<Cell>& cells, int value) const;

 private:
  std::vector<ValueSet> candidates_;
  const ClauseSolver& solver_;
  std::vector<ByValue> holds_;
};

}  // namespace lens::clauses
