#pragma once

#include "judge/testimony.hpp"

namespace lens {

// Setters borrow the clues of f-puzzles for rules that it lacks: a killer cage for a product, or a
// thermometer whose digits count. Where a text that is wholly understood states such a rule, the clues that
// the format names are only a drawing, and the words say what it means. Nothing if the evidence is to be
// taken as it is.
std::optional<Evidence> with_named_clues_drawn(const Evidence& evidence, const Testimony& testimony);

}  // namespace lens
