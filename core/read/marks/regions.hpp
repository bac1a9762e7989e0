#pragma once

#include "puzzle/rules.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

struct RegionReading {
  Layout layout;  // with only its size and regions; they are uneven if they could not be made out
  // False if nothing on the page shows them, and boxes are merely assumed.
  bool is_confirmed = false;
};

// Boxes or jigsaw pieces, from the heavy lines or from the colours.
RegionReading read_regions(const RuleClues& clues);

}  // namespace lens
