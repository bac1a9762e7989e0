#include "judge/testimony.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <sstream>

#include "judge/words/prose.hpp"

namespace lens {
namespace {

// Without case, spaces and stops, which two readings of one caption often differ in.
std::string letters_of(std::string_view sentence) {
  std::string letters;
  for (const unsigned char letter : sentence) {
    if (std::isspace(letter) == 0 && letter != '.' && letter != ',')
      letters += static_cast<char>(std::tolower(letter));
  }
  return letters;
}

bool is_not_understood(const Remark& remark) {
  return remark.grasp == Remark::Grasp::kNotUnderstood;
}

// A link's title is a name, often a pun. It counts where no text explains the clues, and then only for the
// rules that it plainly states, or a twist on them that it names.
void hear_title(const Evidence& evidence, Testimony& testimony) {
  const std::string& title = evidence.heading.title;
  const bool names_a_twist =
      std::ranges::any_of(words::sentences_in(title), words::names_a_twist, &words::Sentence::words);
  for (Remark& remark : read_rules_text(title, evidence.layout.size(), evidence.layout.lowest_digit())) {
    if (remark.grasp == Remark::Grasp::kRule) {
      (evidence.names_rules ? testimony.remarks_of_title : testimony.remarks).push_back(std::move(remark));
    } else if (names_a_twist && !remark.about.empty()) {
      testimony.remarks.push_back(std::move(remark));
    }
  }
}

// It is harmless only where the grid has none.
bool denies_regions(const Remark& remark, const Shape& shape) {
  const std::string letters = letters_of(remark.sentence);
  return std::ranges::count(shape.houses(), House::Type::kRegion, &House::type) > 0 &&
         (letters.ends_with("arenoboxes") || letters.ends_with("arenoregions"));
}

// Such as "Whispering Rains by Ann": it opens its caption, has no full stop, and is set with capitals.
bool is_title(const std::string& sentence, const std::string& caption) {
  constexpr std::size_t kLongestSmallWord = 3;
  const std::size_t start = caption.find(sentence);
  if (start > kLongestSmallWord || caption[start + sentence.size()] == '.') return false;
  std::istringstream words(sentence.substr(0, sentence.rfind("by ")));
  for (std::string word; words >> word;) {
    if (word.size() > kLongestSmallWord && std::islower(static_cast<unsigned char>(word[0])) != 0)
      return false;
  }
  return true;
}

// Headings are set in display type, of which the text recogniser often gets one letter wrong.
std::string with_sudoku_mended(std::string text) {
  constexpr std::string_view kWord = "sudoku";
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; is_letter(end);) ++end;
    if (end - start != kWord.size()) continue;
    const std::string word = letters_of(text.substr(start, kWord.size()));
    if (std::inner_product(word.begin(), word.end(), kWord.begin(), 0, std::plus(), std::not_equal_to()) == 1)
      text.replace(start, kWord.size(), "Sudoku");
  }
  return text;
}

// A page has other prose too, which is passed over.
void hear_caption(const CaptionText& caption, int size, Testimony& testimony) {
  if (!caption.is_legible) return testimony.unknown_sentences.push_back(caption);
  const std::string text = with_sudoku_mended(caption.text);
  for (Remark& remark : read_rules_text(text, size)) {
    if (is_not_understood(remark) && !remark.may_be_a_rule) continue;
    if (is_title(remark.sentence, text)) {
      testimony.titles.push_back(remark.sentence);
    } else if (!is_not_understood(remark)) {
      for (const Statement& statement : remark.statements) testimony.described.push_back(statement.kind);
    }
    testimony.remarks.push_back(std::move(remark));
  }
}

void add_kinds_of(const std::vector<MarkMeaning>& marks, std::vector<const RuleKind*>& kinds) {
  for (const MarkMeaning& mark : marks) {
    if (mark.kind != nullptr && std::ranges::count(kinds, mark.kind) == 0) kinds.push_back(mark.kind);
  }
}

}  // namespace

Testimony::Testimony(const Evidence& evidence) : told(evidence.told.kinds), marks(evidence.told.marks) {
  if (told) add_kinds_of(marks, *told);
  const std::string& text = evidence.told.text.empty() ? evidence.heading.rules_text : evidence.told.text;
  has_text = text.find_first_not_of(" \t\r\n") != std::string::npos;
  if (has_text) {
    remarks = read_rules_text(text, evidence.layout.size(), evidence.layout.lowest_digit());
  } else if (evidence.picture) {
    for (const CaptionText& caption : evidence.picture->captions)
      hear_caption(caption, evidence.layout.size(), *this);
  }
  const bool explains_clues = std::ranges::any_of(
      remarks, [](const Remark& remark) { return remark.grasp != Remark::Grasp::kHarmless; });
  if (!evidence.picture && evidence.told.text.empty() && !explains_clues) hear_title(evidence, *this);
  for (const Remark& remark : remarks) {
    std::ranges::copy_if(remark.statements, std::back_inserter(statements),
                         [&](const Statement& statement) { return !rules_out(statement.kind); });
    if (is_not_understood(remark) || denies_regions(remark, evidence.layout.shape))
      unknown_sentences.push_back({remark.sentence});
  }
  std::erase_if(unknown_sentences, [&](const CaptionText& sentence) {
    const std::string letters = letters_of(sentence.text);
    return told ||
           (!letters.empty() && std::ranges::count(evidence.confirmed_sentences, letters, letters_of) > 0);
  });
}

bool Testimony::is_a_mere_name(const std::string& sentence, const Layout& layout) const {
  return std::ranges::count(titles, sentence) > 0 && !described.empty() &&
         std::ranges::all_of(layout.rules,
                             [&](const Rule& rule) { return std::ranges::count(described, rule.kind) > 0; });
}

bool Testimony::rules_out(const RuleKind* kind) const {
  return told && std::ranges::count(*told, kind) == 0;
}

std::vector<const RuleKind*> Testimony::kinds() const {
  if (told) return *told;
  std::vector<const RuleKind*> named;
  for (const Statement& statement : statements) {
    if (std::ranges::count(named, statement.kind) == 0) named.push_back(statement.kind);
  }
  add_kinds_of(marks, named);
  return named;
}

}  // namespace lens
