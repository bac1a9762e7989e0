#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lens::words {

struct Word {
  std::string text;                                                     // in lower case
  enum class Pause { kNone, kComma, kSemicolon } pause = Pause::kNone;  // before it
  int brackets = 0;                                                     // how many are open
};

struct Sentence {
  std::string_view quote;  // within the text
  std::vector<Word> words;
};

// From UTF-8. Contractions are spelled out, as "do not".
std::vector<Sentence> sentences_in(std::string_view text);

}  // namespace lens::words
