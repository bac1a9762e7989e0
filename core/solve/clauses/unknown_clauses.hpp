#pragma once

#include "solve/clauses/cell_literals.hpp"

namespace lens::clauses {

// Gives the solver all that is demanded of the unknowns but that their areas are connected.
void add_unknowns(const Unknowns& unknowns, const CellLiterals& literals, ClauseSolver& solver);

}  // namespace lens::clauses
