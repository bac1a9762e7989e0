#pragma once

#include <optional>
#include <span>

#include "puzzle/cell_set.hpp"
#include "puzzle/rules.hpp"
#include "puzzle/value_set.hpp"

// The arithmetic of killer sudoku, for the solver and the coach.
namespace lens {

// The sets of `count` different values up to `size` that add up to `sum`.
std::span<const ValueSet> combinations(int size, int count, int sum);

// Removes from each cell's candidates those that no choice of the others makes up to `sum`, repeats allowed.
// False if the sum cannot be made.
bool narrow_to_sum(std::span<ValueSet> cells, int sum);

// The same for cells that must differ. Returns the values that they must hold, or nothing if there is no way.
std::optional<ValueSet> narrow_to_combinations(std::span<ValueSet> cells, int size, int sum);

// A sum that follows from the known total of some neighbouring rows, columns or regions.
struct DerivedSum {
  AnyCells cells;
  int sum = 0;
  // Whether `cells` stick out of the groups; otherwise they are what the cages inside leave over.
  bool is_outside = false;
  std::vector<int> groups;  // indices into Rules::groups
};

// The "rule of 45", by rising number of groups. A sum without cells that is not 0 shows a wrong cage sum.
std::vector<DerivedSum> derived_sums(const Rules& rules);

}  // namespace lens
