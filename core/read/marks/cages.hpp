#pragma once

#include "puzzle/evidence.hpp"
#include "read/marks/options.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// The cages of a page. At first sight each sum is read by itself, and left out where none was seen. The
// options are the readings whose sums can be right together, up to `max_cost`.
MarkChoice read_cages(const RuleClues& clues, float max_cost, const CageOptions& options);

}  // namespace lens
