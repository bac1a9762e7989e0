#pragma once

#include "judge/words/sentences.hpp"

// What can be told of a sentence that no template fits, from its words alone.
namespace lens::words {

enum class Prose {
  kChatter,    // English with nothing that a rule could be made of: a greeting, a story, credits
  kUnrelated,  // other English with none of the words of sudoku, or letters that make no words
  kSuspect     // it has such words, or is not English
};

bool is_english(const std::vector<Word>& words);

bool is_foreign(const Word& word);

// Such as "Frame Sudoku" or "Sudoku Frame".
bool names_a_variant(const std::vector<Word>& words);

// As "Digits in the fog are squared" does. Fog only hides clues until digits clear it.
bool says_more_than_fog(const std::vector<Word>& words);

Prose prose_of(const std::vector<Word>& words);

// Whether it is only "1, 3, 5" or the like, which is a legend whose mark was not seen.
bool lists_one_parity(const std::vector<Word>& words);

// As the title "Product Killer" does.
bool names_a_twist(const std::vector<Word>& words);

// Whether a word may bear on a rule, so that it must not be taken for a name or for a slip of the pen.
bool is_weighty(const std::string& word);

}  // namespace lens::words
