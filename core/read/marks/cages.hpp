#pragma once

#include "puzzle/evidence.hpp"
#include "read/marks/options.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// The cages of a page, as the cell networks see them: the readings whose sums can be right together. If there
// are none or too many, the only option has each sum read by itself, and others may be as likely.
MarkChoice read_cages(const RuleClues& clues, const CageOptions& options);

}  // namespace lens
