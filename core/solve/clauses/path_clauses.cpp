#include "solve/clauses/path_clauses.hpp"

namespace lens::clauses {

void add_paths(const std::vector<Cell>& cells, const Paths& paths, const CellLiterals& literals,
               ClauseSolver& solver) {
  constexpr double kInterest = 0.5;  // a guess at a digit settles more
  std::vector<Literal> nodes(2, kAlways);
  while (std::ssize(nodes) < paths.node_count) nodes.push_back(solver.add_variable(kInterest));
  // For each node: it is not taken, or one of these edges is.
  std::vector<Clause> leaving;
  leaving.reserve(nodes.size());
  for (const Literal node : nodes) leaving.push_back({~node});
  std::vector<Clause> entering = leaving;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Cell cell = cells[index];
    std::array<Clause, Unknowns::kMostValues> spelling;
    for (const Paths::Edge& edge : paths.layers[index]) {
      const ValueSet values = edge.values & literals.candidates(cell);
      if (values == 0) continue;
      const Literal taken = solver.add_variable(kInterest);
      solver.add({~taken, nodes[edge.from]});
      solver.add({~taken, nodes[edge.to]});
      solver.add(literals.or_holds({~taken}, cell, values));
      leaving[edge.from].push_back(taken);
      entering[edge.to].push_back(taken);
      for_each_value(values, [&](int value) { spelling[value - 1].push_back(taken); });
    }
    for_each_value(literals.candidates(cell), [&](int value) {
      spelling[value - 1].push_back(~literals.holds(cell, value));
      solver.add(spelling[value - 1]);
    });
  }
  for (int node = 0; node < paths.node_count; ++node) {
    if (node != Paths::kLast) solver.add(leaving[node]);
    if (node != Paths::kFirst) solver.add(entering[node]);
  }
}

}  // namespace lens::clauses
