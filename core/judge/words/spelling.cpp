#include "judge/words/spelling.hpp"

#include <algorithm>
#include <cctype>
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
     "likewise, similarly, notice that, be aware that, keep in mind that, as normal"},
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
    {"at least", "no less than, not less than, minimum of, \u2265, morethan ="},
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
    for (std::string& text : variant ? parts_of(variant->plain) : std::vector{words[0].text}) {
      plain.push_back({std::move(text), pause, words[0].brackets});
      pause = Word::Pause::kNone;
    }
    words = words.subspan(variant ? variant->words.size() : 1);
  }
  return plain;
}

bool has_figure(const Word& word) {
  return std::ranges::any_of(word.text, [](unsigned char letter) { return std::isdigit(letter) != 0; });
}

// Such as "r1c2".
bool names_cell(const Word& word) {
  return word.text.size() > 3 && word.text[0] == 'r' && is_numeral(word.text.substr(1, 1));
}

// How many words the example that `words` start with has. It shows particular digits or cells, and runs to
// the end of its brackets or of the sentence.
std::size_t example_length(std::span<const Word> words) {
  // No example of a known rule needs these, so they are left for the grammar to refuse.
  constexpr std::string_view kTwists[] = {"except",  "unless", "instead",  "ignore",     "ignoring",
                                          "product", "minus",  "multiply", "multiplied", "subtract"};
  const auto end = std::ranges::find_if(words, [&](const Word& word) {
    return word.brackets < words[0].brackets || std::ranges::count(kTwists, word.text) > 0;
  });
  const std::span<const Word> example(words.begin(), end);
  if (example.empty()) return 0;
  const bool is_sum_of_cells = (words[0].text == "ie" || words[0].text == "so") &&
                               std::ranges::any_of(example, names_cell) &&
                               std::ranges::count(example, "plus", &Word::text) > 0;
  const bool opens =
      words[0].text == "eg" || (words[0].text == "like" && words[0].pause != Word::Pause::kNone);
  const bool shows_pattern = example.size() == 2 || (words[0].text == "eg" && example.back().text == "etc");
  return is_sum_of_cells || (opens && (shows_pattern || std::ranges::any_of(example, has_figure)))
             ? example.size()
             : 0;
}

// Such as "The line 12354 is not valid".
bool rules_on_sample(const std::vector<Word>& words) {
  constexpr std::size_t kShortestSample = 3;
  if (words.size() < 3) return false;
  const std::size_t at = is_numeral(words[0].text) ? 0 : 1;
  return is_numeral(words[at].text) && words[at].text.size() >= kShortestSample &&
         words[at + 1].text == "be" && std::ranges::count(words, "valid", &Word::text) > 0;
}

}  // namespace

std::vector<Word> in_plain_words(const std::vector<Word>& words) {
  std::vector<Word> plain = respelled(words);
  if (rules_on_sample(plain)) return {};
  for (std::size_t at = 0; at < plain.size(); ++at)
    plain.erase(plain.begin() + at, plain.begin() + at + example_length(std::span(plain).subspan(at)));
  return plain;
}

bool is_padding(const std::vector<Word>& words, std::size_t index) {
  static const std::vector<std::string> kPadding = parts_of(
      "be that this these those its their each every all any both own particular individual entire whole "
      "actual "
      "actually respective corresponding associated relevant attached connected themselves itself still just "
      "again now "
      "obviously naturally altogether together exact exactly precisely directly immediately placed located "
      "found "
      "contained entered drawn indicated marked");
  // "Not all" and "not just" deny less than "not" does.
  const bool is_denied = std::any_of(words.begin() + std::max<long>(static_cast<long>(index) - 2, 0),
                                     words.begin() + static_cast<long>(index), [](const Word& word) {
                                       return word.text == "not" || word.text == "neednot";
                                     });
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
