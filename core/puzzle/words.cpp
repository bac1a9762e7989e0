#include "puzzle/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace lens {

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last_joint, items.back());
}

std::string names_of(const Shape& shape, const std::vector<Cell>& cells, std::string_view last_joint) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(shape.name_of(cell));
  return listed(names, last_joint);
}

std::string digits_of(const Layout& layout, ValueSet values, std::string_view last_joint) {
  std::vector<std::string> labels;
  for_each_value(values, [&](int value) { labels.push_back(label_of(value, layout.alphabet)); });
  return listed(labels, last_joint);
}

std::string in_runs(const Layout& layout, ValueSet values) {
  std::vector<std::string> runs;
  while (values != 0) {
    const int first = lowest_value(values);
    const int length = std::countr_one(values >> (first - 1));
    const int last = length < 3 ? first : first + length - 1;
    runs.push_back(label_of(first, layout.alphabet) +
                   (last == first ? "" : "–" + label_of(last, layout.alphabet)));
    values &= ~values_up_to(last);
  }
  return listed(runs, "or");
}

std::string_view ordinal(int number) {
  constexpr std::array<std::string_view, Shape::kMaxSize> kOrdinals = {
      "first", "second", "third",    "fourth",  "fifth",      "sixth",      "seventh",   "eighth",
      "ninth", "tenth",  "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"};
  return kOrdinals.at(number - 1);
}

std::vector<std::string> rule_sentences(const Layout& layout) {
  const Shape& shape = layout.shape;
  const bool has_regions = std::ranges::max(shape.regions()) != Shape::kNoRegion;
  std::vector<std::string> sentences = {
      shape.grids().size() > 1 ? "Normal sudoku rules apply to each of the overlapping grids."
      : shape.box_rows() != 0  ? "Normal sudoku rules apply."
      : has_regions            ? "Digits do not repeat within a row, a column or a region."
                               : "Digits do not repeat within a row or a column."};
  if (shape.grids().empty() || layout.lowest_digit() == 0)
    sentences.push_back(fmt::format("Place the digits {} to {} in the grid.", layout.lowest_digit(),
                                    layout.lowest_digit() + layout.size() - 1));
  for (const Rule& rule : layout.rules) {
    std::string sentence = rule.kind->wording(rule, layout);
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(std::move(sentence));
  }
  return sentences;
}

std::string rules_text_of(const Layout& layout) {
  return fmt::format("{}", fmt::join(rule_sentences(layout), "\n"));
}

// From left to right, so that "slow thermometer" is met before "thermometer".
std::string in_setters_words(std::string_view text, const std::vector<ClueWord>& words) {
  std::string told;
  while (!text.empty()) {
    const auto word =
        std::ranges::find_if(words, [&](const ClueWord& each) { return text.starts_with(each.usual); });
    if (word == words.end() || !told.ends_with(' ')) {
      told += text[0];
      text.remove_prefix(1);
      continue;
    }
    const std::size_t last = told.find_last_of(' ', told.size() - 2) + 1;
    if (const std::string_view article = std::string_view(told).substr(last);
        word->own != word->usual &&
        (article == "a " || article == "an " || article == "A " || article == "An ")) {
      told.resize(last + 1);
      told += word->own.find_first_of("aeiou") == 0 ? "n " : " ";
    }
    told += word->own;
    text.remove_prefix(word->usual.size());
  }
  return told;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

}  // namespace lens
