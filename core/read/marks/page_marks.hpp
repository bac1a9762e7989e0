#pragma once

#include "puzzle/evidence.hpp"
#include "read/marks/options.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// Adds the shape and the marks of a page to `evidence`, which has its givens. Readings of the marks that cost
// more than `max_cost` are left out.
void read_page_marks(const RuleClues& clues, float max_cost, const MarkOptions& options, Evidence& evidence);

}  // namespace lens
