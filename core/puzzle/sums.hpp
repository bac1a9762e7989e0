#pragma once

#include <optional>
#include <span>

#include "puzzle/value_set.hpp"

// The arithmetic of cells with a known sum, for the solver and the coach.
namespace lens {

// The total of a house.
constexpr int triangle(int size) {
  return size * (size + 1) / 2;
}

// The sets of `count` different values up to `size` that add up to `sum`.
std::span<const ValueSet> combinations(int size, int count, int sum);

// Removes from each cell's candidates those that no choice of the others makes up to `sum`, repeats allowed.
// False if the sum cannot be made.
bool narrow_to_sum(std::span<ValueSet> cells, int sum);

// For cells that must differ and hold one of `sets`. Returns the values that all the sets that are left have.
ValueSet narrow_to_sets(std::span<ValueSet> cells, std::span<const ValueSet> sets);

// Like narrow_to_sum, for cells that must differ. Returns the values that they must hold, or nothing if there
// is no way.
std::optional<ValueSet> narrow_to_combinations(std::span<ValueSet> cells, int size, int sum);

}  // namespace lens
