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

bool counts_from_zero(const Json& written, int size) {
  const std::vector<std::string> symbols = symbols_in(written);
  return std::ssize(symbols) == long{size} * size && std::ranges::count(symbols, "0") >= size &&
         std::ranges::count(symbols, "1") > 0 && std::ranges::count(symbols, std::to_string(size)) == 0 &&
         2 * std::ranges::count(symbols, "0") < std::ssize(symbols);
}

Board read_setters_solution(const Json& written, const Layout& layout, Place extent, Place origin) {
  const Shape& shape = layout.shape;
  const std::vector<std::string> symbols = symbols_in(written);
  if (std::ssize(symbols) != long{extent.row} * extent.column) return {};
  // Numbers in the margin are part of the answer, which the grid alone would then leave out.
  for (int index = 0; index < std::ssize(symbols); ++index) {
    const auto [row, column] = Place{index / extent.column, index % extent.column} - origin;
    const bool is_in_margin = std::min(row, column) < 0 || std::max(row, column) >= shape.extent();
    if (is_in_margin && whole_number(symbols[index]).value_or(0) != 0) return {};
  }
  Board solution;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const auto [row, column] = shape.place_of(cell) + origin;
    if (std::min(row, column) < 0 || row >= extent.row || column >= extent.column) return {};
    const std::string& symbol = symbols[row * extent.column + column];
    const int value = value_labelled(symbol, layout);
    if (value == 0 && symbol != "." && symbol != "?") return {};
    solution.push_back(value);
  }
  return std::ranges::max(solution) == 0 ? Board() : solution;
}

}  // namespace lens
