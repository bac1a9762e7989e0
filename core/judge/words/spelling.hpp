#pragma once

#include "judge/words/sentences.hpp"

// From the words of a sentence to those that templates are written in.
namespace lens::words {

// One spelling for words that always mean the same, such as "not" for "cannot" and "never". Articles and
// "must" are left out, as they cannot change a rule.
std::vector<Word> in_plain_words(const std::vector<Word>& words);

// Whether a template that has no place for that plain word may pass over it, as it only points or stresses.
bool is_padding(const std::vector<Word>& words, std::size_t index);

// The word itself, then what it may be without its ending.
std::vector<std::string> stems_of(const std::string& word);

// Whether `typed` is a long word with one letter more, fewer or changed, or two swapped.
bool is_slip_for(std::string_view typed, std::string_view word);

}  // namespace lens::words
