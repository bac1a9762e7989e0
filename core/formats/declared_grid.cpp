#include "formats/declared_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

// With separators, a field or a word is a cell. Otherwise a character is.
std::vector<std::string_view> symbols_of_row(std::string_view line, Alphabet alphabet) {
  if (line.find_first_of(",;") != std::string_view::npos) return split(line, ",;");
  if (alphabet == Alphabet::kNumbers) return words_of(line, kDecoration);
  std::vector<std::string_view> symbols;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (kDecoration.find(line[i]) == std::string_view::npos) symbols.push_back(line.substr(i, 1));
  }
  return symbols;
}

int value_written(std::string_view field, const Layout& layout) {
  const std::vector<std::string_view> words = words_of(field, kDecoration);
  if (words.empty()) return 0;
  std::optional<int> value =
      words[0].size() == 1 ? value_of(words[0][0], layout.alphabet, layout.size()) : whole_number(words[0]);
  if (!value && words[0].size() == 1 && kBlanks.find(words[0][0]) != std::string_view::npos) value = 0;
  if (!value || *value < 0 || *value > layout.size() || words.size() > 1)
    throw std::runtime_error(fmt::format("it holds {:.10}, which is not among the grid's symbols", field));
  return *value;
}

}  // namespace

bool declares_grid(const LayoutText& heading) {
  return heading.size != 0 || !heading.overlap.empty() || !heading.outline.empty() ||
         std::ranges::count(words_of(heading.variant, "+"), "samurai") > 0;
}

Puzzle read_declared_grid(const LayoutText& heading, std::span<const std::string_view> lines,
                          std::size_t& line_count) {
  line_count = 0;
  Puzzle puzzle{read_layout(heading.size != 0 ? heading.size : 9, heading)};
  const Shape& shape = puzzle.layout.shape;
  for (int row = 0; std::ssize(puzzle.givens) < shape.cell_count();) {
    const auto cells = std::ranges::count(shape.places(), row, &Place::row);
    if (cells == 0) {
      ++row;
      continue;
    }
    if (line_count == lines.size())
      throw std::runtime_error(fmt::format("the puzzle ends after {} of its {} rows", row, shape.span().row));
    const std::string_view line = lines[line_count++];
    const std::vector<std::string_view> symbols = symbols_of_row(line, puzzle.layout.alphabet);
    if (symbols.empty() || is_rule(line)) continue;
    // Gaps may be left out, or be written as blanks.
    const bool has_gaps = std::ssize(symbols) == shape.span().column;
    if (!has_gaps && std::ssize(symbols) != cells && (row > 0 || std::ssize(symbols) != shape.cell_count()))
      throw std::runtime_error(fmt::format("row {} has {} cells, not {}", row + 1, symbols.size(), cells));
    for (int column = 0; column < std::ssize(symbols); ++column) {
      if (!has_gaps || shape.cell_at({row, column}))
        puzzle.givens.push_back(value_written(symbols[column], puzzle.layout));
    }
    ++row;
  }
  return puzzle;
}

}  // namespace lens
