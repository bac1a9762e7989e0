#include "judge/words/vocabulary.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "judge/words/lexicon.hpp"
#include "judge/words/split.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::words {
namespace {

struct ColourName {
  std::string_view name;
  float hue;
  float reach;  // in degrees either way
};

constexpr ColourName kHues[] = {{"red", 355, 20},       {"peach", 22, 18},   {"orange", 30, 18},
                                {"brown", 28, 20},      {"gold", 46, 14},    {"golden", 46, 14},
                                {"yellow", 54, 14},     {"green", 120, 52},  {"teal", 178, 24},
                                {"turquoise", 178, 24}, {"cyan", 185, 22},   {"blue", 212, 38},
                                {"lavender", 268, 32},  {"violet", 278, 32}, {"purple", 288, 38},
                                {"magenta", 305, 28},   {"pink", 325, 42}};
constexpr std::string_view kGreys[] = {"grey", "gray", "black", "white"};

struct Wording {
  std::vector<std::string> words;
  std::vector<std::string> concepts;
};

struct Index {
  std::multimap<std::string, Wording, std::less<>> by_first_word;
  std::map<std::string, Role, std::less<>> roles;

  Index() {
    for (const Entry& entry : lexicon()) {
      const std::vector<std::string> concepts = parts_of(entry.concepts);
      if (!concepts.empty()) roles.emplace(concepts[0], entry.role);
      for (const std::string& wording : parts_of(entry.wordings, ',')) add(parts_of(wording), concepts);
    }
    const auto add_colour = [&](std::string_view name) {
      roles.emplace(name, name == "black" || name == "white" ? Role::kQualifier : Role::kHint);
      add({std::string(name)}, {std::string(name), "colour"});
    };
    for (const ColourName& each : kHues) add_colour(each.name);
    std::ranges::for_each(kGreys, add_colour);
    for (const RuleKind* kind : rule_kinds()) {
      for (const Phrase& phrase : kind->phrases(9)) add_own_words(phrase.needs + ' ' + phrase.allows);
    }
  }

  void add(std::vector<std::string> words, std::vector<std::string> concepts) {
    std::string first = words[0];
    by_first_word.emplace(std::move(first), Wording{std::move(words), std::move(concepts)});
  }

  void add_own_words(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '|' || letter == '!'; }, ' ');
    for (const std::string& word : parts_of(text)) {
      if (std::isalpha(word[0]) != 0 && roles.emplace(word, Role::kSubject).second) add({word}, {word});
    }
  }
};

const Index& word_index() {
  static const Index built;
  return built;
}

// The word itself, then what it may be without its ending.
std::vector<std::string> stems_of(const std::string& word) {
  std::vector<std::string> stems = {word};
  for (const std::string_view ending : {"s", "es", "ed", "ing", "ly"}) {
    if (word.size() < ending.size() + 3 || !word.ends_with(ending)) continue;
    const std::string stem = word.substr(0, word.size() - ending.size());
    stems.insert(stems.end(), {stem, stem + 'e'});
    if (stem.back() == stem[stem.size() - 2]) stems.push_back(stem.substr(0, stem.size() - 1));
  }
  return stems;
}

// One letter more or fewer, or two swapped. A changed letter too often makes another word.
bool is_slip_for(std::string_view typed, std::string_view word) {
  if (typed.size() < word.size()) std::swap(typed, word);
  const std::size_t at = std::ranges::mismatch(typed, word).in2 - word.begin();
  if (at == 0) return false;
  if (typed.size() != word.size()) return typed.substr(at + 1) == word.substr(at);
  return at + 1 < word.size() && typed[at] == word[at + 1] && typed[at + 1] == word[at] &&
         typed.substr(at + 2) == word.substr(at + 2);
}

}  // namespace

std::optional<Match> look_up(std::span<const std::string> words) {
  constexpr std::size_t kShortestWithSlip = 7;
  const auto& wordings = word_index().by_first_word;
  std::optional<Match> longest;
  const std::vector<std::string> stems = stems_of(words[0]);
  for (const std::string& stem : stems) {
    for (auto [entry, end] = wordings.equal_range(stem); entry != end; ++entry) {
      const std::vector<std::string>& wanted = entry->second.words;
      const auto is_form_of = [](const std::string& base, const std::string& word) {
        return std::ranges::count(stems_of(word), base) > 0;
      };
      if (wanted.size() <= words.size() && (!longest || std::ssize(wanted) > longest->length) &&
          std::equal(wanted.begin() + 1, wanted.end(), words.begin() + 1, is_form_of))
        longest = {static_cast<int>(wanted.size()), entry->second.concepts};
    }
  }
  if (longest) return longest;
  if (std::isdigit(static_cast<unsigned char>(words[0][0])) != 0) {
    // Such as "3x3", which only describes the boxes.
    if (words[0].size() == 3 && words[0][1] == 'x') return Match{1, {}};
    if (words[0].find_first_not_of("0123456789") == std::string::npos) return Match{1, {words[0]}};
  }
  for (const auto& [first, wording] : wordings) {
    const auto is_slip = [&word = first](const std::string& stem) { return is_slip_for(stem, word); };
    if (wording.words.size() == 1 && first.size() >= kShortestWithSlip && std::ranges::any_of(stems, is_slip))
      return Match{1, wording.concepts};
  }
  return std::nullopt;
}

Role role_of(std::string_view idea) {
  const auto role = word_index().roles.find(idea);
  return role == word_index().roles.end() ? Role::kQualifier : role->second;
}

bool is_colour_name(std::string_view idea) {
  return std::ranges::count(kHues, idea, &ColourName::name) + std::ranges::count(kGreys, idea) > 0;
}

bool goes_by(Colour colour, std::string_view name) {
  if (const auto* hue = std::ranges::find(kHues, name, &ColourName::name); hue != std::end(kHues))
    return !is_grey(colour) && std::abs(std::remainder(hue_of(colour) - hue->hue, 360.0F)) <= hue->reach;
  if (name == "white") return is_clear(colour);
  return is_grey(colour) && !is_clear(colour) &&
         (name == "black" ? lightness_of(colour) < 0.35F : lightness_of(colour) > 0.2F);
}

}  // namespace lens::words
