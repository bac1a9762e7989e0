#include "formats/pencil_mark_text.hpp"

#include <algorithm>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::size_t kSide = 9;

bool is_frame(std::string_view line) {
  return line.find("---") != std::string_view::npos &&
         line.find_first_not_of("-.:+'`*|,= \t") == std::string_view::npos;
}

// None if it is no cell. Forums put a sign or a letter beside the candidates that they speak of.
ValueSet candidates_in(std::string_view word) {
  constexpr int kMostSigns = 4;
  ValueSet values = 0;
  int signs = 0;
  for (const char symbol : word) {
    if (symbol >= '1' && symbol <= '9' && (values & just(symbol - '0')) == 0) {
      values |= just(symbol - '0');
    } else if (std::string_view("0123456789.,;_x").find(symbol) != std::string_view::npos ||
               ++signs > kMostSigns) {
      return 0;
    }
  }
  return values;
}

}  // namespace

PencilMarkGrid match_pencil_marks(std::span<const std::string_view> lines) {
  constexpr std::size_t kMostLines = 13;
  std::vector<ValueSet> cells;
  std::size_t count = 0;
  for (; cells.size() < kSide * kSide; ++count) {
    if (count == std::min(lines.size(), kMostLines)) return {};
    if (is_frame(lines[count]) || (count > 0 && words_of(lines[count], " \t").empty())) continue;
    const std::vector<std::string_view> words = words_of(lines[count], " \t|:!");
    if (words.size() != kSide) return {};
    for (const std::string_view word : words) {
      if (cells.emplace_back(candidates_in(word)) == 0) return {};
    }
  }
  const auto is_untouched = [](ValueSet values) { return values == values_up_to(kSide); };
  if (std::ranges::none_of(cells, has_several) || std::ranges::all_of(cells, is_untouched)) return {};
  PencilMarkGrid grid{.play = {Board(cells.size()), {}, std::vector<ValueSet>(cells.size())},
                      .line_count = count + (count < lines.size() && is_frame(lines[count]) ? 1 : 0)};
  for (const ValueSet values : cells) {
    grid.givens.push_back(has_several(values) ? 0 : lowest_value(values));
    grid.play.centre_notes.push_back(has_several(values) ? values : 0);
  }
  return grid;
}

}  // namespace lens
