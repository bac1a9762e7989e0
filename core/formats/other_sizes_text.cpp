#include "formats/other_sizes_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

using Symbols = std::vector<std::string>;

constexpr std::array kOtherSizes = {4, 6, 8, 12, 16};

bool is_row_length(std::size_t count) {
  return std::ranges::count(kOtherSizes, count) > 0;
}

// 0 if no grid has that many cells.
int size_with_cells(std::size_t count) {
  for (const int size : kOtherSizes) {
    if (static_cast<int>(count) == size * size) return size;
  }
  return 0;
}

// With A for 10, as in either alphabet that has letters. 0 for a blank.
int face_value(const std::string& symbol) {
  return symbol.size() == 2 ? 10 + symbol[1] - '0'
         : symbol[0] >= 'A' ? 10 + symbol[0] - 'A'
                            : std::max(0, symbol[0] - '0');
}

int highest_face_value(const Symbols& symbols) {
  int highest = 0;
  for (const std::string& symbol : symbols) highest = std::max(highest, face_value(symbol));
  return highest;
}

// Nothing if `word` is not one cell.
std::optional<std::string> symbol_in(std::string_view word) {
  if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);
  if (word.size() == 2 && word >= "10" && word <= "16") return std::string(word);
  if (word.size() == 2 && (word[0] == '0' || word == ".." || word == "__")) word.remove_prefix(1);
  if (word.size() != 1) return std::nullopt;
  const char symbol = static_cast<char>(std::toupper(word[0]));
  if (std::isdigit(symbol) != 0 || (symbol >= 'A' && symbol <= 'G')) return std::string(1, symbol);
  return kBlanks.find(symbol) == std::string_view::npos ? std::nullopt : std::optional<std::string>(".");
}

// Empty unless each of the parts is one cell, or nothing but decoration, which is a blank.
Symbols symbols_in_parts(const std::vector<std::string_view>& parts) {
  Symbols symbols;
  for (const std::string_view part : parts) {
    const std::vector<std::string_view> words = words_of(part, kDecoration);
    const std::optional<std::string> symbol = symbol_in(words.empty() ? "." : words[0]);
    if (!symbol || words.size() > 1) return {};
    symbols.push_back(*symbol);
  }
  return symbols;
}

Symbols symbols_in_characters(std::string_view text) {
  std::vector<std::string_view> characters;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (kDecoration.find(text[i]) == std::string_view::npos) characters.push_back(text.substr(i, 1));
  }
  return symbols_in_parts(characters);
}

// Spreadsheet fields, else words that are a cell each, else characters. Empty if it holds anything else.
Symbols symbols_in_line(std::string_view line) {
  for (const std::string_view separator : {",", ";", "\t"}) {
    std::vector<std::string_view> fields = split(line, separator);
    if (fields.size() % 2 == 1 && words_of(fields.back(), " ").empty()) fields.pop_back();
    if (!is_row_length(fields.size()) && size_with_cells(fields.size()) == 0) continue;
    if (Symbols symbols = symbols_in_parts(fields); !symbols.empty()) return symbols;
  }
  Symbols words = symbols_in_parts(words_of(line, kDecoration));
  return words.size() > 9 ? words : symbols_in_characters(line);
}

// Read from bars that part a row evenly.
int box_columns_in(std::string_view line, int size) {
  const auto boxes = std::ranges::count_if(
      split(line, "|!"), [](std::string_view part) { return !words_of(part, kDecoration).empty(); });
  return boxes > 1 && boxes < size && size % boxes == 0 ? size / static_cast<int>(boxes) : 0;
}

// A large grid with digits alone is a 9x9 with spare columns, and a small one with a 9 is a 9x9 cut short.
bool suits_size(const Symbols& symbols, int size) {
  const int highest = highest_face_value(symbols);
  return size > 9 ? highest > 9 || (highest == 0 && std::ssize(symbols) == size * size) : highest <= size;
}

GridMatch match_one_line(std::string_view line) {
  std::vector<Symbols> readings = {symbols_in_line(line)};
  for (const std::string_view word : words_of(line, kWordSeparators))
    readings.push_back(symbols_in_characters(word));
  for (Symbols& symbols : readings) {
    const int size = size_with_cells(symbols.size());
    if (size != 0 && suits_size(symbols, size)) return {1, {{size, std::move(symbols)}}};
  }
  return {};
}

bool is_gap(std::string_view line) {
  return words_of(line, " \t").empty() && symbols_in_line(line).empty();
}

// A spreadsheet's empty rows above and below the grid, if only one choice of them leaves a whole grid.
void drop_spare_rows(Symbols& cells, int size) {
  const auto is_filled = [](const std::string& symbol) { return symbol != "."; };
  const auto above = (std::ranges::find_if(cells, is_filled) - cells.begin()) / size;
  const auto below = (std::find_if(cells.rbegin(), cells.rend(), is_filled) - cells.rbegin()) / size;
  if (above + below != std::ssize(cells) / size - size) return;
  cells.erase(cells.end() - below * size, cells.end());
  cells.erase(cells.begin(), cells.begin() + above * size);
}

// Takes runs of rows, which blank lines part, until they make whole grids or would overshoot one.
GridMatch match_rows(std::span<const std::string_view> lines) {
  const int size = static_cast<int>(symbols_in_line(lines[0]).size());
  if (!is_row_length(size)) return {};
  GridMatch match;
  Symbols cells;
  std::size_t line = 0;
  while (std::ssize(cells) < size * size) {
    while (line < lines.size() && is_gap(lines[line])) ++line;
    Symbols run;
    for (; line < lines.size(); ++line) {
      if (is_rule(lines[line])) continue;
      const Symbols row = symbols_in_line(lines[line]);
      if (std::ssize(row) != size) break;
      run.insert(run.end(), row.begin(), row.end());
    }
    if (run.empty() || (!cells.empty() && std::ssize(cells) + std::ssize(run) > size * size)) break;
    cells.insert(cells.end(), run.begin(), run.end());
    match.line_count = line;
  }
  if (size != 8 || std::ssize(cells) != 9 * 8) drop_spare_rows(cells, size);
  const int rows = static_cast<int>(cells.size()) / size;
  const bool may_be_nine = size == 8 && (rows != 8 || highest_face_value(cells) == 9);
  if (size > 9
          ? !suits_size(cells, size)
          : rows <= size / 2 || rows == 9 || (may_be_nine && (rows % 8 != 0 || !suits_size(cells, size))))
    return {};
  if (size == 16 && highest_face_value(cells) == 0 && rows != size) return {};
  if (rows % size == 0) {
    for (auto first = cells.begin(); first != cells.end(); first += size * size) {
      match.grids.push_back({size, {first, first + size * size}, box_columns_in(lines[0], size)});
    }
    return match;
  }
  match.error = fmt::format("the puzzle that starts here has {} rows, not {}", rows, size);
  // A row with a typo ends the run; it and the rows after it belong to this puzzle.
  const auto is_near_row = [&](std::size_t index) {
    return index < lines.size() &&
           (is_rule(lines[index]) || std::ssize(symbols_in_line(lines[index])) > size / 2);
  };
  if (rows < size && match.line_count < lines.size() && !is_gap(lines[match.line_count]) &&
      (is_near_row(match.line_count) || is_near_row(match.line_count + 1))) {
    match.error_line = match.line_count++;
    match.error = fmt::format("it is not a row of {} digits and blanks, as those above it are", size);
    for (int left = size - rows - 1; left > 0 && is_near_row(match.line_count); ++match.line_count)
      left -= is_rule(lines[match.line_count]) ? 0 : 1;
  }
  return match;
}

Alphabet alphabet_in(const WrittenGrid& grid) {
  if (grid.size <= 9) return Alphabet::kDigitsThenLetters;
  const auto count = [&](const std::string& symbol) { return std::ranges::count(grid.cells, symbol); };
  if (std::ranges::any_of(grid.cells, [](const std::string& symbol) { return symbol.size() == 2; }))
    return Alphabet::kNumbers;
  const std::string last(1, symbol_of(grid.size));
  const bool zeros_are_blanks = count(".") == 0 && (count("0") > grid.size || count(last) > 0);
  if (zeros_are_blanks || (count("0") == 0 && count(last) > 0)) return Alphabet::kDigitsThenLetters;
  if (count("0") > 0 && count(last) == 0) return Alphabet::kFromZero;
  throw std::runtime_error(fmt::format(
      "it has {}{}, so its symbols are unclear; put \"symbols: 0-F\" or \"symbols: 1-G\" on a line above it",
      count("0") > 0 ? "both 0 and " : "neither 0 nor ", last));
}

}  // namespace

GridMatch match_other_size(std::span<const std::string_view> lines) {
  constexpr std::size_t kLongestGridLine = 4096;  // 16 characters for each cell of the largest grid
  if (lines[0].size() > kLongestGridLine) return {};
  GridMatch match = match_rows(lines);
  return match.line_count > 0 ? match : match_one_line(lines[0]);
}

Puzzle read_written_grid(const WrittenGrid& grid, const LayoutText& heading) {
  Puzzle puzzle{.layout = read_layout(grid.size, heading)};
  Layout& layout = puzzle.layout;
  if (heading.symbols.empty()) layout.alphabet = alphabet_in(grid);
  if (heading.regions.empty() && grid.box_columns != 0)
    layout.shape = Shape::with_boxes(grid.size / grid.box_columns, grid.box_columns);
  const bool from_zero = layout.alphabet == Alphabet::kFromZero;
  for (const std::string& symbol : grid.cells) {
    const int value = symbol == "." ? 0 : face_value(symbol) + (from_zero ? 1 : 0);
    if (value > grid.size || (symbol[0] >= 'A' && layout.alphabet == Alphabet::kNumbers)) {
      throw std::runtime_error(fmt::format("{} holds {}, but the symbols run from {} to {}",
                                           layout.shape.name_of(static_cast<Cell>(puzzle.givens.size())),
                                           symbol, label_of(1, layout.alphabet),
                                           label_of(grid.size, layout.alphabet)));
    }
    puzzle.givens.push_back(value);
  }
  return puzzle;
}

}  // namespace lens
