#pragma once

#include "puzzle/puzzle.hpp"

// Pieces of sentences for the player.
namespace lens {

// Such as "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");

std::string names_of(const Shape& shape, const std::vector<Cell>& cells, std::string_view last_joint = "and");
std::string digits_of(const Layout& layout, ValueSet values, std::string_view last_joint = "and");
// Such as "1, 3 or 5–8".
std::string in_runs(const Layout& layout, ValueSet values);

// Such as "fourth", for 1 to Shape::kMaxSize.
std::string_view ordinal(int number);

// A sentence for the shape, then one for each different rule.
std::vector<std::string> rule_sentences(const Layout& layout);
// The same, a line each.
std::string rules_text_of(const Layout& layout);

// What a setter calls the clues that the sentences here call `usual`.
struct ClueWord {
  std::string usual;
  std::string own;

  bool operator==(const ClueWord&) const = default;
};

std::string in_setters_words(std::string_view text, const std::vector<ClueWord>& words);

std::string capitalised(std::string text);

}  // namespace lens
