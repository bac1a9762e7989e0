#pragma once

#include "coach/deduction.hpp"

namespace lens::coach {

// If the step's eliminations leave a value one place in `house`, concludes the step with it.
inline bool conclude_with_hidden_single(const Position& position, const HouseCells& house, Deduction& step) {
  CellsByValue struck;
  for (const Candidate gone : step.eliminations) struck[gone.value].add(gone.cell);
  for (int value = 1; value <= position.size(); ++value) {
    const Cells left = (house.cells & position.places(value)) - struck[value];
    if (!house.cells.meets(struck[value]) || !left.any() || left.several()) continue;
    step.rely_on(house, just(value));
    step.conclude({left.first(), value});
    return true;
  }
  return false;
}

}  // namespace lens::coach
