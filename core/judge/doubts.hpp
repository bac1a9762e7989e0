#pragma once

#include "judge/meaning.hpp"

// Why the rules that were applied may not be the setter's. Each text is one sentence for the user, which
// quotes the cause and says what would help. It is empty if there is no such cause.
namespace lens {

// A key or a sentence that may change one of the layout's rules.
std::string doubt_from_words(const Evidence& evidence, const Testimony& testimony, const Layout& layout);

// A mark that no rule accounts for, and that may change one. `is_seen` is for marks read from a picture.
std::string doubt_from_marks(const Marks& marks, const Testimony& testimony, const Meaning& meaning,
                             bool is_seen);

// For a meaning that has assumptions.
std::string advice_on_assumption(const Marks& marks, const Meaning& meaning);

// For a puzzle with several solutions: what it seems to have that was not applied.
std::string advice_on_missing_rule(const Marks& marks, const Testimony& testimony, const Meaning& meaning);

}  // namespace lens
