#pragma once

#include "judge/words/rules_text.hpp"
#include "judge/words/sentences.hpp"

// Worked examples, such as "e.g. 3 and 6". One that its rule does not allow shows that another rule is meant.
namespace lens::words {

using Example = std::vector<Word>;

// Takes them out of a sentence in plain words.
std::vector<Example> take_examples(std::vector<Word>& words);

// An example may use the words of the rules that it shows, and those that any example needs. With another it
// may bring in a rule of its own.
bool has_only_known_words(const Example& example, const std::vector<Word>& words_of_rules);

// Whether it says only what the rule does. `rule` has no kind where the text is about plain sudoku.
// `is_valued` is for clues that each show a number of their own.
bool illustrates(const Example& example, const Statement& rule, bool is_valued, int size);

}  // namespace lens::words
