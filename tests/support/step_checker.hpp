#pragma once

#include "coach/step.hpp"
#include "puzzle/constraints.hpp"
#include "puzzle/puzzle.hpp"

namespace lens::test {

// Follows a path as a doubting reader would, with none of the coach's code. It knows the placed digits, which
// cells see each other, the eliminations of earlier steps, and what a step cites.
class StepChecker {
 public:
  // `layout` must outlive it.
  StepChecker(const Layout& layout, const Board& givens, const Board& board);

  // Why the step does not follow, or is not shown; empty if all is well.
  [[nodiscard]] std::string fault_in(const Step& step) const;
  void apply(const Step& step);

 private:
  [[nodiscard]] bool refutes(const Citation& cited, Cell cell, ValueSet supposed,
                             std::vector<ValueSet> values) const;
  [[nodiscard]] std::string fault_in_cases(const Step& step) const;
  [[nodiscard]] std::string unshown_in(const Step& step) const;
  [[nodiscard]] bool can_be_swapped(const std::vector<Cell>& rectangle) const;
  void place(Candidate placed);

  const Layout& layout_;
  Constraints constraints_;
  Board givens_;
  Board board_;
  std::vector<ValueSet> values_;  // by cell
};

}  // namespace lens::test
