#include "judge/words/furniture.hpp"

#include "judge/words/prose.hpp"
#include "judge/words/word_list.hpp"

namespace lens::words {
namespace {

constexpr std::string_view kButtons =
    "undo redo erase eraser delete note hint calculator download pdf populate candidate print printable ad "
    "game "
    "timer time pause resume restart reset check validate setting option share save load menu home help "
    "login "
    "sign subscribe score streak pencil pen try play submit archive statistics stats leaderboard fullscreen "
    "zoom select doing";

// These are furniture only beside a button's word.
constexpr std::string_view kBesideButtons =
    "estimated solve solution minute min new free it now how am howam rule online auto fill show hide best "
    "your my this puzzle in "
    "on up out again mode and or to all more next previous daily go remove";

// What a text recogniser makes of an icon, or the figures of a counter. "Erase all 9s" has neither.
bool is_icon_or_figure(const std::vector<Word>& words, std::size_t at) {
  constexpr std::size_t kLongestIcon = 2;
  static const WordList counters("time timer score streak mistake error hint game");
  const std::string& word = words[at].text;
  if (is_numeral(word.substr(0, 1))) return at == 0 || counters.is_in(words);
  return word.size() <= kLongestIcon && !is_weighty(word);
}

// Alone, each of these words could name a rule.
bool is_safe_in_place(const std::vector<Word>& words, std::size_t at) {
  const std::string& word = words[at].text;
  const std::string before = at > 0 ? words[at - 1].text : "";
  const std::string after = at + 1 < words.size() ? words[at + 1].text : "";
  if (word == "average") return after == "time" || after == "solving" || after == "solve";
  if (word == "mistakes" || word == "errors") return is_numeral(after) && !is_numeral(before);
  if (word.ends_with("min")) return is_numeral(word.substr(0, word.size() - 3));
  if (word == "line") return before == "on" && at > 1 && words[at - 2].text == "play";
  return false;
}

bool is_button_row(const std::vector<Word>& words) {
  static const WordList buttons(kButtons);
  static const WordList company(kBesideButtons);
  static const std::vector<std::string> long_company = parts_of(kBesideButtons);
  const auto is_button = [](const Word& word) {
    return buttons.has(word.text) && word.text != "times" && word.text != "signs";
  };
  const auto is_tool = [&](const Word& word) {
    return is_button(word) || word.text == "color" || word.text == "colour";
  };
  if (std::ranges::all_of(words, is_tool)) return true;
  bool has_button = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at].text;
    const auto is_misread = [&](const std::string& known) { return is_slip_for(word, known); };
    if (is_button(words[at]) || is_safe_in_place(words, at)) {
      has_button = true;
    } else if (!company.has(word) && !is_icon_or_figure(words, at) &&
               std::ranges::none_of(long_company, is_misread)) {
      return false;
    }
  }
  return has_button;
}

// A site's name is often misread and runs on into scraps, so unknown words are let by.
bool is_imprint(const std::vector<Word>& words) {
  static const WordList cues("copyright patreon");
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at].text;
    const bool reserves_rights = word == "all" && at + 1 < words.size() && words[at + 1].text == "rights";
    if (word.size() == 1 || reserves_rights || is_numeral(word) || is_safe_in_place(words, at)) continue;
    if (is_weighty(word) || is_foreign(words[at])) return false;
  }
  return cues.is_in(words) && !names_a_variant(words);
}

}  // namespace

bool is_furniture(const std::vector<Word>& words) {
  return is_button_row(words) || is_imprint(words);
}

}  // namespace lens::words
