#include "formats/link_notes.hpp"

#include <algorithm>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

// What SudokuPad writes where the setter wrote nothing.
constexpr std::string_view kPlaceholders[] = {
    "Untitled", "Unknown",
    "No rules provided for this puzzle. Please check the related video or website for rules."};

std::vector<std::string> symbols_in(const Json& written) {
  std::vector<std::string> symbols;
  if (written.is_array()) {
    for (const Json& item : written)
      symbols.push_back(item.is_string() ? item.get<std::string>() : item.dump());
    return symbols;
  }
  // SudokuPad's short form writes the sixteen digits of a 4x4 as a number.
  const std::string text = written.is_string()            ? written.get<std::string>()
                           : written.is_number_unsigned() ? written.dump()
                                                          : "";
  if (text.find(',') != std::string::npos) {
    for (const std::string_view word : words_of(text, ", \n")) symbols.emplace_back(word);
    return symbols;
  }
  for (const char symbol : text) {
    if (symbol != ' ' && symbol != '\n') symbols.emplace_back(1, symbol);
  }
  return symbols;
}

}  // namespace

std::optional<LinkNote> note_in(std::string_view label) {
  const std::size_t colon = label.find(':');
  std::string key = lower_case(label.substr(0, colon));
  if (colon == std::string_view::npos || colon < 2 ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
    return std::nullopt;
  label.remove_prefix(std::min(label.find_first_not_of(' ', colon + 1), label.size()));
  return LinkNote{std::move(key), std::string(label)};
}

void add_to_heading(const LinkNote& note, Heading& heading) {
  const auto& [key, text] = note;
  if (std::ranges::count(kPlaceholders, text) > 0 || text.empty()) return;
  if (key == "title") heading.title = text;
  if (key == "author") heading.author = text;
  if ((key == "rules" || key == "ruleset") && heading.rules_text != text)
    heading.rules_text += (heading.rules_text.empty() ? "" : "\n") + text;
}

int value_labelled(std::string_view text, const Layout& layout) {
  const int first = layout.alphabet == Alphabet::kFromZero ? 0 : 1;
  const int number = whole_number(text).value_or(-1);
  return number >= first && number < first + layout.size() ? number - first + 1 : 0;
}

std::vector<std::string> solution_symbols(const Json& written, const Shape& shape, Place extent,
                                          Place origin) {
  const std::vector<std::string> symbols = symbols_in(written);
  if (std::ssize(symbols) != long{extent.row} * extent.column) return {};
  std::vector<std::string> own;
  for (int index = 0; index < std::ssize(symbols); ++index) {
    if (shape.cell_at(Place{index / extent.column, index % extent.column} - origin)) {
      own.push_back(symbols[index]);
    } else if (whole_number(symbols[index]).value_or(0) != 0) {
      return {};  // it is part of the answer, which the grid alone would leave out
    }
  }
  return std::ssize(own) == shape.cell_count() ? own : std::vector<std::string>();
}

Board read_setters_solution(const std::vector<std::string>& symbols, const Layout& layout) {
  Board solution;
  for (const std::string& symbol : symbols) {
    const int value = value_labelled(symbol, layout);
    if (value == 0 && symbol != "." && symbol != "?") return {};
    solution.push_back(value);
  }
  return solution.empty() || std::ranges::max(solution) == 0 ? Board() : solution;
}

}  // namespace lens
