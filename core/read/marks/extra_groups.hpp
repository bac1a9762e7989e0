#pragma once

#include "puzzle/rules.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

// `layout` with the diagonals and windows that the page marks.
Layout with_marked_groups(Layout layout, const RuleClues& clues);

// Whether the page has shading or marks that neither `layout` nor the places of its digits account for.
bool has_unexplained_marks(const RuleClues& clues, const Layout& layout, const Board& givens);

}  // namespace lens
