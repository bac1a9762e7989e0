#include "judge/words/sentences.hpp"

#include <algorithm>
#include <cctype>

namespace lens::words {
namespace {

// Dashes, curly quotes, bullets, arrows and their like start with this byte, and emoji with the next.
constexpr char kPunctuationLead = '\xE2';
constexpr char kEmojiLead = '\xF0';

bool is_ascii_word_byte(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

// The length of the sign that `text` starts with, or 0 if that is part of a word.
std::size_t sign_length(std::string_view text) {
  if (text[0] == kPunctuationLead || text[0] == '\xEF') return 3;
  if (text[0] == kEmojiLead) return 4;
  if (text[0] == '\xC2' || text.starts_with("\\n") || text.starts_with("\u00D7")) return 2;
  return is_ascii_word_byte(text[0]) || (text[0] & 0x80) != 0 ? 0 : 1;
}

// A line that goes on in lower case has only been wrapped.
bool ends_sentence(std::string_view rest, const std::vector<Word>& words) {
  const unsigned char next = rest.size() > 1 ? rest[1] : ' ';
  if (rest[0] == '\n') return std::islower(next) == 0;
  if (rest[0] != '.') return rest[0] == '!' || rest[0] == '?' || rest.starts_with("\\n");
  const std::string_view last = words.empty() ? "" : std::string_view(words.back().text);
  const bool is_abbreviation = last == "eg" || last == "ie" || last == "e" || last == "g" || last == "i";
  return !is_abbreviation && std::islower(next) == 0 && std::isdigit(next) == 0;
}

void add_word(Word word, bool follows_apostrophe, std::vector<Word>& words) {
  if (!follows_apostrophe || words.empty() || word.text.size() > 2) return words.push_back(std::move(word));
  if (word.text != "t") return;
  words.back().text.pop_back();
  if (words.back().text == "ca" || words.back().text == "wo" || words.back().text.empty()) words.pop_back();
  word.text = "not";
  words.push_back(std::move(word));
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n)"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

}  // namespace

std::vector<Sentence> sentences_in(std::string_view text) {
  std::vector<Sentence> sentences;
  std::vector<Word> words;
  Word next;
  std::size_t start = 0;
  std::size_t after_apostrophe = std::string_view::npos;
  const auto finish = [&](std::size_t end, std::size_t next_start) {
    if (!words.empty()) sentences.push_back({trimmed(text.substr(start, end - start)), std::move(words)});
    words.clear();
    start = next_start;
  };
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const std::size_t length = std::min(sign_length(rest), rest.size());
    if (length == 0) {
      const bool follows_apostrophe = at == after_apostrophe;
      for (; at < text.size() && sign_length(text.substr(at)) == 0; ++at)
        next.text += static_cast<char>(std::tolower(static_cast<unsigned char>(text[at])));
      add_word(next, follows_apostrophe, words);
      next = {.brackets = next.brackets};
      continue;
    }
    if ((rest[0] == '\'' || rest.starts_with("\u2019")) && at > 0 && is_ascii_word_byte(text[at - 1]))
      after_apostrophe = at + length;
    if (rest[0] == '(' || rest[0] == '[') ++next.brackets;
    if (rest[0] == ')' || rest[0] == ']') next.brackets = std::max(next.brackets - 1, 0);
    if (rest[0] == ',' || rest[0] == '(' || rest.starts_with("- "))
      next.pause = std::max(next.pause, Word::Pause::kComma);
    if (rest[0] == ';') next.pause = Word::Pause::kSemicolon;
    if (ends_sentence(rest, words)) {
      finish(at, at + length);
      next = {.brackets = rest[0] == '\n' ? 0 : next.brackets};
    }
    at += length;
  }
  finish(text.size(), text.size());
  return sentences;
}

}  // namespace lens::words
