#pragma once

#include "puzzle/puzzle.hpp"
#include "read/marks/options.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// Houses that a page marks beyond its shape's, by shading them or by lines from corner to corner.
struct MarkedHouses {
  Marks marks;
  std::vector<int> covered;  // 1 for their cells, 0 for the others
  bool has_diagonals = false;
};

MarkedHouses read_marked_houses(const RuleClues& clues, const Shape& shape, const ShadingOptions& options);

}  // namespace lens
