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

// For a reading with several solutions: what the page seems to have that was not applied.
void doubt_missing_rules(const Testimony& testimony, const Interpretation& rules, Account& account);

}  // namespace lens
