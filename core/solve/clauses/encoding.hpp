#pragma once

#include "puzzle/constraints.hpp"
#include "solve/clauses/cell_literals.hpp"

namespace lens::clauses {

// Gives the solver a puzzle as clauses, with variables for what a player would note: that a sum is at least
// so much, that a cage has a digit somewhere, and which digits fill it. The solver then learns in those
// terms. Returns the constraints that have no clauses: the filters, and any that would take too many.
std::vector<const Constraint*> encode(const Constraints& constraints, const CellLiterals& cells,
                                      ClauseSolver& solver);

}  // namespace lens::clauses
