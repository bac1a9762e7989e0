#pragma once

#include "solve/solver.hpp"

namespace lens::test {

// Plain backtracking, cell by cell, to check the fast solver against and for the classic baseline. It stops
// at `limit` solutions (1 or 2) or after `node_budget` nodes.
SolveResult solve_plainly(const Layout& layout, const Board& givens, int limit, long node_budget);

}  // namespace lens::test
