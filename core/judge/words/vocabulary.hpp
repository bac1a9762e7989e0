#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/colour.hpp"

// The English of rules texts, reduced to concepts: "add up" and "total" both stand for "sum".
namespace lens::words {

// From the least telling to the most. From kQualifier on, a phrase has to account for the concept.
enum class Role {
  kFiller,
  kNoun,       // shows that a sentence is about the puzzle, such as "digit"
  kHint,       // a phrase may need it, but it does no harm elsewhere, such as "adjacent"
  kQualifier,  // a number, "colour" or "not"
  kSubject,    // something drawn, or the name of a rule
  kPredicate,  // what is said of it
  kAlarm,      // of a twist that changes every rule, such as "liar"
};

struct Match {
  int length = 0;  // in words
  std::vector<std::string> concepts;
};

// The longest entry that `words` start with. They are in lower case. An ending or one slip of the finger is
// forgiven.
std::optional<Match> look_up(std::span<const std::string> words);

Role role_of(std::string_view idea);

bool is_colour_name(std::string_view idea);
// Names overlap, as they do in use: one setter's pink is another's purple.
bool goes_by(Colour colour, std::string_view name);

}  // namespace lens::words
