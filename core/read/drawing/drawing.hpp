#pragma once

#include "puzzle/evidence.hpp"
#include "read/drawing/drawn_clues.hpp"
#include "read/drawing/options.hpp"
#include "read/marks/options.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// Sets the shape and the marks of `evidence` from all that is drawn.
void read_drawing(const DrawnClues& drawn, const RuleClues& cells, const DrawingOptions& options,
                  const MarkOptions& cell_options, Evidence& evidence);

}  // namespace lens
