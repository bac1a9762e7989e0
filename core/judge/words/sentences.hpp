#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lens::words {

struct Word {
  enum class Pause { kNone, kComma, kColon };

  // In lower case. A sign that bears meaning is a word too, as "+" is "plus" and the ":" of "1:2" is "to".
  std::string text;
  Pause pause = Pause::kNone;  // before it
  int brackets = 0;            // that are open around it
  bool is_capitalised = false;
};

struct Sentence {
  std::string_view quote;  // a part of the text
  std::vector<Word> words;
  bool ends_in_colon = false;
};

// What stands for a web address.
inline constexpr std::string_view kAddress = "www";

// `text` is UTF-8, or else garbled in a way that does no harm.
std::vector<Sentence> sentences_in(std::string_view text);

bool is_numeral(std::string_view word);

}  // namespace lens::words
