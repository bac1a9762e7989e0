#pragma once

#include "judge/doubt.hpp"
#include "judge/interpretations.hpp"

// Why the rules of an interpretation may not be the setter's.
namespace lens {

// Keys and sentences that are not understood, or that the interpretation goes against.
void doubt_words(const Evidence& evidence, const Testimony& testimony, const Interpretation& rules,
                 Account& account);

// Marks that it does not explain, and rules that it only assumes.
void doubt_meaning(const Interpretation& rules, Account& account);

// For a reading with no single solution: marks that it takes for decoration, and named rules that it lacks.
void doubt_unused_marks(const Interpretation& rules, Account& account);
void doubt_missing_rules(const Testimony& testimony, const Layout& layout, Account& account);

// For a reading that has failed. Setters vary the rules without a usual look in more ways than their words
// tell, and a rule that only the words add to a format's own may be a slip.
void doubt_rare_rules(const Evidence& evidence, const Testimony& testimony, const Layout& layout,
                      Account& account);

}  // namespace lens
