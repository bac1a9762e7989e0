#include "ui/model/question.hpp"

#include <fmt/format.h>

#include "puzzle/words.hpp"

namespace lens::ui {
namespace {

// The start of a sentence, on one line and in quotation marks.
std::string brief_quote(std::string sentence) {
  constexpr std::size_t kLongestBytes = 60;
  std::ranges::replace_if(
      sentence, [](unsigned char byte) { return byte < ' '; }, ' ');
  if (sentence.size() > kLongestBytes) {
    std::size_t end = sentence.rfind(' ', kLongestBytes);
    if (end == std::string::npos || end < kLongestBytes / 2) end = kLongestBytes;
    while (end > 0 && (sentence[end] & 0xC0) == 0x80) --end;  // not inside a UTF-8 character
    sentence = sentence.substr(0, end) + "...";
  }
  return '"' + sentence + '"';
}

std::string brief_quotes(const std::vector<std::string>& sentences) {
  constexpr std::size_t kMostQuoted = 2;
  std::vector<std::string> quotes;
  for (std::size_t i = 0; i < std::min(sentences.size(), kMostQuoted); ++i)
    quotes.push_back(brief_quote(sentences[i]));
  if (sentences.size() > kMostQuoted)
    quotes.push_back(fmt::format("{} more", sentences.size() - kMostQuoted));
  return listed(quotes);
}

// Such as "an Anti-Knight puzzle".
std::string puzzle_phrase(const Layout& layout) {
  const std::vector<std::string> titles = variant_titles(layout);
  if (layout.is_classic()) return "a classic sudoku";
  const bool starts_with_vowel = std::string_view("AEIOX").find(titles[0][0]) != std::string_view::npos;
  return fmt::format("{} {} puzzle", starts_with_vowel ? "an" : "a", listed(titles));
}

}  // namespace

std::optional<Question> question_about(const PageReading& reading) {
  const std::optional<Guess>& guess = reading.verdict.guess;
  if (!guess || reading.corrections.layout) return std::nullopt;
  const std::string puzzle = puzzle_phrase(guess->layout);
  if (!guess->unknown_sentences.empty()) {
    return Question{fmt::format("Do the usual rules of {} apply?", puzzle),
                    "Not understood: " + brief_quotes(guess->unknown_sentences)};
  }
  return Question{fmt::format("Is this {}?", puzzle), reading.reason};
}

}  // namespace lens::ui
