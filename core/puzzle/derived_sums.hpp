#pragma once

#include "puzzle/cell_set.hpp"
#include "puzzle/constraints.hpp"

namespace lens {

// A sum that follows from the known total of some neighbouring rows, columns or regions.
struct DerivedSum {
  AnyCells cells;
  int sum = 0;
  // Whether `cells` stick out of the houses; otherwise they are what the cages inside leave over.
  bool is_outside = false;
  std::vector<int> houses;  // indices into Constraints::houses
  std::vector<int> cages;   // indices into Constraints::list
};

// Sets of houses without a cell in common, whose total a player would think of taking.
std::vector<std::vector<int>> summable_areas(const Constraints& constraints);

// The "rule of 45", by rising number of houses. A sum without cells that is not 0 shows a wrong cage sum.
std::vector<DerivedSum> derived_sums(const Constraints& constraints);

}  // namespace lens
