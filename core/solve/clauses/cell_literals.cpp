#include "solve/clauses/cell_literals.hpp"

namespace lens::clauses {

CellLiterals::CellLiterals(std::vector<ValueSet> candidates, ClauseSolver& solver)
    : candidates_(std::move(candidates)), solver_(solver), holds_(candidates_.size()) {
  for (Cell cell = 0; cell < std::ssize(candidates_); ++cell) {
    const ValueSet values = candidates_[cell];
    holds_[cell].fill(kNever);
    for_each_value(values, [&](int value) {
      holds_[cell][value - 1] = has_several(values) ? solver.add_variable() : kAlways;
      for_each_value(values & values_up_to(value - 1), [&](int lower) {
        solver.add({~holds(cell, value), ~holds(cell, lower)});
      });
    });
    solver.add(or_holds({}, cell, values));
  }
}

ValueSet CellLiterals::values_left(Cell cell) const {
  ValueSet values = 0;
  for_each_value(candidates_[cell],
                 [&](int value) { values |= solver_.is_false(holds(cell, value)) ? 0 : just(value); });
  return values;
}

Clause CellLiterals::or_holds(Clause clause, Cell cell, ValueSet values) const {
  for_each_value(values & candidates_[cell], [&](int value) { clause.push_back(holds(cell, value)); });
  return clause;
}

Clause CellLiterals::or_is_among(Clause clause, const std::vector<Cell>& cells, int value) const {
  for (const Cell cell : cells) {
    if (holds(cell, value) != kNever) clause.push_back(holds(cell, value));
  }
  return clause;
}

}  // namespace lens::clauses
