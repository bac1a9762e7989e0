#pragma once

#include <set>

#include "judge/words/sentences.hpp"
#include "judge/words/vocabulary.hpp"

namespace lens::words {

// A part of a sentence that says one thing, as concepts in no order.
struct Clause {
  std::set<std::string, std::less<>> concepts;
  std::vector<std::string> unknown_words;

  [[nodiscard]] bool has(std::string_view idea) const { return concepts.contains(idea); }
  [[nodiscard]] bool has(Role role) const;
};

// Without its examples. A negation is joined to what it denies where that makes one concept, as "no-repeat".
std::vector<Clause> clauses_in(const Sentence& sentence);

}  // namespace lens::words
