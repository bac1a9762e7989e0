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

// Boxes or jigsaw pieces, from the heavy lines or from the colours.
RegionReading read_regions(const RuleClues& clues, const RegionOptions& options);

}  // namespace lens
