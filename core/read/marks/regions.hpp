#pragma once

#include "puzzle/shape.hpp"
#include "read/marks/options.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

struct RegionReading {
  Shape shape;  // its regions are uneven if they could not be made out
  // False if nothing on the page shows them, and boxes are merely assumed.
  bool is_confirmed = false;
};

// The regions that fit these scores of the borders, if all are of the right size.
std::optional<Shape> whole_regions(int size, const std::vector<float>& scores, const RegionOptions& options);

// Boxes or jigsaw pieces, from the heavy lines or from the colours.
RegionReading read_regions(const RuleClues& clues, const RegionOptions& options);

}  // namespace lens
