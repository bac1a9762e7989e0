#include "judge/words/clue_words.hpp"

#include <doctest/doctest.h>

#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// How `text` is told of a puzzle with those rules and that rules text, whose lines are all grey.
std::string told(const std::string& rules, const std::string& rules_text, const std::string& text) {
  const Marks shown = {mark::Stroke{{{0.5F, 0.5F}, {1.5F, 0.5F}}, {160, 160, 160}, 0.2F}};
  return in_setters_words(text,
                          clue_words_in(read_rules_text(rules_text, 9), puzzle_from(rules).layout, shown));
}

constexpr const char* kWhisper = "whispers: r1c1 r1c2";
constexpr const char* kTwoLines = "whispers: r1c1 r1c2\nrenban: r2c1 r2c2";
constexpr const char* kHint = "Neighbours on a green whisper line differ. By the whisper lines at r1c1:";

}  // namespace

TEST_CASE("a line that its setter does not name goes by its colour, if the board shows that") {
  CHECK(told(kWhisper, "Adjacent digits on a gray line must differ by at least 5.", kHint) ==
        "Neighbours on a grey line differ. By the grey lines at r1c1:");
  CHECK(told(kWhisper, "Adjacent digits on an orange line must differ by at least 5.", kHint) ==
        "Neighbours on a line differ. By the lines at r1c1:");
  CHECK(told(kTwoLines, "Adjacent digits on an orange line must differ by at least 5.", kHint) ==
        "Neighbours on a whisper line differ. By the whisper lines at r1c1:");
  CHECK(told(kWhisper, "", kHint) == kHint);
  const std::string of_sum_lines = "A grey line can be divided into segments.";
  CHECK(told("palindrome: r1c3 r2c4", "Grey lines are palindromes.", of_sum_lines) == of_sum_lines);
}

TEST_CASE("a clue goes by its setter's name for it") {
  CHECK(told(kWhisper, "German Whispers: adjacent digits on a grey line differ by at least 5.", kHint) ==
        "Neighbours on a whisper line differ. By the whisper lines at r1c1:");
  CHECK(told("regionsum: r1c3 r1c4", "Standard equal sum lines apply.",
             "Box borders cut a blue region sum line.") == "Box borders cut an equal sum line.");
  for (const char* text :
       {"Grey lines are palindromic.", "All palindromic lines read the same from both ends."})
    CHECK(told("palindrome: r1c3 r2c4", text, "A grey palindrome line") == "A palindromic line");
  CHECK(told("thermo: r1c1 r1c2\nslowthermo: r2c1 r2c2", "Digits along thermos increase from the bulb.",
             "By the thermometers and the slow thermometer") == "By the thermos and the slow thermometer");
}

}  // namespace lens::test
