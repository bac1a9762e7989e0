#include "judge/words/spelling.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "judge/words/split.hpp"

namespace lens::words {
namespace {

struct Respelling {
  std::string_view plain;
  std::string_view variants;  // parted by commas
};

// A word may be left out only if no rule that is stated without it could mean something else with it.
constexpr Respelling kRespellings[] = {
    {"",
     "a, an, the, must, will, shall, should, would, do, does, have to, has to, need to, needs to, "
     "are required to, is required to, also, always, additionally, in addition, furthermore, moreover, "
     "however, finally, lastly, then, please, strictly, simply, necessarily, of course, as usual, as always, "
     "as well, too, here, note that, remember that, please note, nb, in this puzzle, therefore, thus, hence, "
     "likewise, similarly, notice that, be aware that, keep in mind that, as normal, p s, ps, to be clear, "
     "by the way, as a reminder, reminder, ought to, are to, have got to, got to, in this "
     "sudoku, as ever, in fact, of necessity, at all, ever"},
    {"be", "is, are, being, been"},
    {"have", "has, having"},
    {"may",
     "can, could, might, are allowed to, is allowed to, are permitted to, are free to, can still, may still, "
     "may or may not"},
    {"not",
     "cannot, can not, may not, could not, might not, never, can never, may never, not ever, "
     "are not allowed to, is not allowed to, are not permitted to, are never allowed to, are forbidden to"},
    {"neednot", "need not, not need to, not have to, not necessarily, not required to, may not necessarily"},
    {"that", "which"},
    {"ie",
     "i e, in other words, that is to say, this means that, this means, that means, which means that, "
     "which means, meaning that, meaning, namely"},
    {"eg",
     "e g, for example, for instance, such as, example, examples, as an example, so for example, "
     "so for instance"},
    {"if", "when, whenever, wherever, as long as, so long as, provided that"},
    {"larger than", "larger then, greater then, higher then, bigger then"},
    {"smaller than", "smaller then, lower then, less then"},
    {"corner", "comer"},
    {"more than once", "2 or more times, two or more times, a second time"},
    {"difference of at least", "difference greater than or equal to, difference of greater than or equal to"},
    {"or", "and or or"},
    {"while", "whilst, whereas"},
    {"each other", "one another"},
    {"between", "in between, inbetween"},
    {"non consecutive", "nonconsecutive"},
    {"non repeating", "nonrepeating"},
    {"anti knight", "antiknight"},
    {"anti king", "antiking"},
    {"on", "upon"},
    {"toward", "towards"},
    {"orthogonally", "orthogonal"},
    {"grey", "gray"},
    {"gold", "golden"},
    {"colour", "color, colors, colored, coloring"},
    {"centre", "center, centers"},
    {"neighbour", "neighbor, neighbors"},
    {"neighbouring", "neighboring"},
    {"thermo", "thermos"},
    {"x", "xs, xes"},
    {"v", "vs"},
    {"given", "shown, written, printed, provided, displayed, specified, stated, listed"},
    {"entry", "entries"},
    {"apply", "applies"},
    {"lie", "lying"},
    {"at least",
     "no less than, not less than, no fewer than, no smaller than, minimum of, \u2265, morethan ="},
    {"0", "zero"},
    {"1", "one"},
    {"2", "two"},
    {"3", "three"},
    {"4", "four"},
    {"5", "five"},
    {"6", "six"},
    {"7", "seven"},
    {"8", "eight"},
    {"9", "nine"},
    {"10", "ten"},
    {"12", "twelve"},
    {"16", "sixteen"}};

struct Variant {
  std::vector<std::string> words;
  std::string_view plain;
};

// The longest that `words` start with. None spans a pause.
const Variant* variant_at(std::span<const Word> words) {
  static const auto by_first_word = [] {
    std::multimap<std::string, Variant> all;
    for (const auto& [plain, variants] : kRespellings) {
      for (const std::string& variant : parts_of(variants, ','))
        all.emplace(parts_of(variant)[0], Variant{parts_of(variant), plain});
    }
    return all;
  }();
  const auto goes_on = [](const std::string& wanted, const Word& word) {
    return word.text == wanted && word.pause == Word::Pause::kNone;
  };
  const Variant* longest = nullptr;
  for (auto [entry, end] = by_first_word.equal_range(words[0].text); entry != end; ++entry) {
    const std::vector<std::string>& wanted = entry->second.words;
    if (wanted.size() <= words.size() && (longest == nullptr || wanted.size() > longest->words.size()) &&
        std::equal(wanted.begin() + 1, wanted.end(), words.begin() + 1, goes_on))
      longest = &entry->second;
  }
  return longest;
}

std::vector<Word> respelled(std::span<const Word> words) {
  std::vector<Word> plain;
  Word::Pause pause = Word::Pause::kNone;
  while (!words.empty()) {
    const Variant* variant = variant_at(words);
    pause = std::max(pause, words[0].pause);
    std::vector<std::string> texts(1, words[0].text);
    if (variant != nullptr) texts = parts_of(variant->plain);
    for (std::string& text : texts) {
      plain.push_back({std::move(text), pause, words[0].brackets});
      pause = Word::Pause::kNone;
    }
    words = words.subspan(variant ? variant->words.size() : 1);
  }
  return plain;
}

// Typists and text recognisers drop the space in "in a" and the like.
std::vector<Word> without_glued_articles(std::vector<Word> words) {
  static const std::vector<std::string> kSmallWords = parts_of("in on of by to is at with from along");
  for (Word& word : words) {
    for (const std::string& small : kSmallWords) {
      if (!word.text.starts_with(small)) continue;
      const std::string_view rest = std::string_view(word.text).substr(small.size());
      if (rest == "a" || rest == "an" || rest == "the") word.text = small;
    }
  }
  return words;
}

// "Differ by more than 4" is "differ by at least 5".
std::vector<Word> with_least_differences(std::vector<Word> words) {
  constexpr std::size_t kLongestDifference = 2;
  for (std::size_t at = 2; at + 2 < words.size(); ++at) {
    const bool follows_difference = words[at - 2].text.starts_with("differ") &&
                                    (words[at - 1].text == "by" || words[at - 1].text == "of");
    std::string& number = words[at + 2].text;
    if (!follows_difference || words[at].text != "more" || words[at + 1].text != "than" ||
        !is_numeral(number) || number.size() > kLongestDifference)
      continue;
    words[at].text = "at";
    words[at + 1].text = "least";
    number = std::to_string(std::stoi(number) + 1);
  }
  return words;
}

}  // namespace

std::vector<Word> in_plain_words(const std::vector<Word>& words) {
  return with_least_differences(respelled(without_glued_articles(words)));
}

bool is_padding(const std::vector<Word>& words, std::size_t index) {
  static const std::vector<std::string> kPadding = parts_of(
      "be that this these those its their each every all any both own particular individual entire whole "
      "actual "
      "actually respective corresponding associated relevant attached connected themselves itself still just "
      "again now "
      "obviously naturally altogether together exact exactly precisely directly immediately placed located "
      "found "
      "contained entered drawn indicated marked situated sitting appearing featured");
  // "Not all" and "not just" deny less than "not" does.
  bool is_denied = false;
  for (std::size_t at = index; at > 0 && at + 2 > index && words[at].pause == Word::Pause::kNone; --at)
    is_denied |= words[at - 1].text == "not" || words[at - 1].text == "neednot";
  return (!is_denied || words[index].text == "be") && std::ranges::count(kPadding, words[index].text) > 0;
}

std::vector<std::string> stems_of(const std::string& word) {
  std::vector<std::string> stems = {word};
  for (const std::string_view ending : {"s", "es", "ed", "ing"}) {
    if (word.size() < ending.size() + 3 || !word.ends_with(ending)) continue;
    const std::string stem = word.substr(0, word.size() - ending.size());
    stems.push_back(stem);
    if (ending == "s" || ending == "es") continue;
    stems.push_back(stem + 'e');
    if (stem.back() == stem[stem.size() - 2]) stems.push_back(stem.substr(0, stem.size() - 1));
  }
  return stems;
}

bool is_slip_for(std::string_view typed, std::string_view word) {
  // Among shorter words a slip too often makes another word, and a changed letter does so most.
  constexpr std::size_t kShortest = 6;
  constexpr std::size_t kShortestWithChange = 7;
  if (word.size() < kShortest || typed[0] != word[0]) return false;
  if (typed.size() < word.size()) std::swap(typed, word);
  const std::size_t at = std::ranges::mismatch(typed, word).in2 - word.begin();
  if (typed.size() != word.size()) return typed.substr(at + 1) == word.substr(at);
  if (at == word.size()) return false;
  if (word.size() >= kShortestWithChange && typed.substr(at + 1) == word.substr(at + 1)) return true;
  return at + 1 < word.size() && typed[at] == word[at + 1] && typed[at + 1] == word[at] &&
         typed.substr(at + 2) == word.substr(at + 2);
}

}  // namespace lens::words
