#pragma once

#include "puzzle/automaton.hpp"
#include "solve/clauses/cell_literals.hpp"

namespace lens::clauses {

// A variable for each node and edge says that the path takes it. They remove all that narrow_to_paths does.
void add_paths(const std::vector<Cell>& cells, const Paths& paths, const CellLiterals& literals,
               ClauseSolver& solver);

}  // namespace lens::clauses
