#include "formats/puzzle_heading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

using Words = std::vector<std::string_view>;

constexpr int kLatestVersion = 3;

// Version 1 knows these, and takes any other line for a title.
bool fits_version_1(const Layout& layout, const LayoutText& text) {
  return text.clues.empty() && text.size == 0 && text.regions.find('.') == std::string::npos &&
         std::ranges::all_of(variant_names(layout), [](std::string_view name) {
           return name == "classic" || name == "jigsaw" || name == "diagonal" || name == "windoku" ||
                  name == "killer";
         });
}

// The oldest that can hold the layout, so that as many programs as possible read it.
int version_for(const Layout& layout, const LayoutText& text) {
  if (!text.overlap.empty() || !text.outline.empty()) return kLatestVersion;
  return fits_version_1(layout, text) ? 1 : 2;
}

bool looks_like_cell(std::string_view word) {
  const std::size_t column = word.find('c');
  return word.starts_with('r') && column != std::string_view::npos &&
         whole_number(word.substr(1, column - 1));
}

// One in other signs counts too, so that it is refused and not taken for a title.
bool looks_like_outline(std::string_view text) {
  return text.find_first_not_of(text.find('/') == std::string_view::npos ? "x." : "x./o*-_01") ==
         std::string_view::npos;
}

// Above a plain grid, a usual size or a large number may be part of a title.
bool is_size_line(std::optional<int> size, const LayoutText& heading) {
  if (!size) return false;
  const bool is_possible = *size > 0 && *size <= Shape::kMaxSize;
  if (heading.outline.empty() && heading.overlap.empty()) return is_possible && !is_usual_size(*size);
  if (!is_possible)
    throw std::runtime_error(fmt::format("the size must be 1 to {}, not {}", Shape::kMaxSize, *size));
  return true;
}

LayoutText::Cage read_cage_line(const Words& words) {
  const std::optional<int> sum = whole_number(words[0]);
  if (!sum || words.size() < 2)
    throw std::runtime_error("a cage is its sum and its cells, as in \"cage: 12 r1c1 r1c2\"");
  return {*sum, {words.begin() + 1, words.end()}};
}

// Such as "all-xv: 10", or "all-xv:" for the usual one beside it.
bool is_global_rule_line(std::string_view key, const Words& words) {
  const RuleKind* kind = kind_named(key);
  return kind != nullptr && kind->info.most_numbers > 0 && !kind->when_named().empty() &&
         (words.empty() || (words.size() == 1 && whole_number(words[0])));
}

// "Thermo: by Ann" is a title. A line of cells is a clue even if its kind is not known, so that it is
// refused.
bool is_clue_line(std::string_view key, const Words& words) {
  const auto cells = std::ranges::count_if(words, looks_like_cell);
  if (const RuleKind* kind = kind_named(key))
    return cells > 0 || ((words.size() == 1 || (words.size() == 2 && whole_number(words[1]))) &&
                         std::ranges::count(kind->info.forms, words[0], lower_case) > 0);
  return cells >= 2 && cells + 2 >= std::ssize(words) && looks_like_cell(words.back());
}

// An optional form, any numbers, then the cells.
LayoutText::Clue read_clue_line(std::string_view key, const Words& words) {
  LayoutText::Clue clue{std::string(key)};
  auto word = words.begin();
  if (word != words.end() && !looks_like_cell(*word) && !whole_number(*word)) clue.form = *word++;
  for (; word != words.end() && whole_number(*word); ++word) clue.numbers.push_back(*whole_number(*word));
  clue.cells.assign(word, words.end());
  return clue;
}

}  // namespace

bool read_heading_line(std::string_view line, LayoutText& heading) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string lower = lower_case(line);
  const Words keys = words_of(std::string_view(lower).substr(0, colon), " \t\"");
  const Words words = words_of(std::string_view(lower).substr(colon + 1), " \t,;\"");
  if (keys == Words{"outline"} && words.empty())
    throw std::runtime_error("an outline has x for a cell, since # starts a comment");
  if (keys.size() != 1 || (words.empty() && !is_global_rule_line(keys[0], words))) return false;
  const std::string joined = fmt::format("{}", fmt::join(words, ""));

  if (keys[0] == "sudoku-lens-format") {
    if (const int version = whole_number(joined).value_or(0); version < 1 || version > kLatestVersion)
      throw std::runtime_error("it was written by a later version of this program");
  } else if (keys[0] == "cage") {
    heading.cages.push_back(read_cage_line(words));
  } else if (keys[0] == "size" && is_size_line(whole_number(joined), heading)) {
    heading.size = *whole_number(joined);
  } else if (keys[0] == "overlap" && looks_like_cell(words[0])) {
    heading.overlap = fmt::format("{}", fmt::join(words, " "));
  } else if (keys[0] == "outline" && looks_like_outline(joined)) {
    heading.outline = joined;
  } else if (keys[0] == "regions") {
    heading.regions += joined;
  } else if (keys[0] == "symbols" && (joined == "1-g" || joined.starts_with("0-") || joined == "1-16")) {
    heading.symbols = joined;
  } else if (keys[0] == "variant") {
    // Any other first word makes the line a title.
    const std::string_view first = split(joined, "+")[0];
    if (!is_shape_name(first) && kind_named(first) == nullptr) return false;
    heading.variant += (heading.variant.empty() ? "" : "+") + joined;
  } else if (is_global_rule_line(keys[0], words) || is_clue_line(keys[0], words)) {
    heading.clues.push_back(read_clue_line(keys[0], words));
  } else {
    return false;
  }
  return true;
}

std::string write_heading(const Layout& layout) {
  const LayoutText text = describe_layout(layout);
  std::string lines;
  if (text.variant != "classic") lines += fmt::format("variant: {}\n", text.variant);
  if (!text.symbols.empty()) lines += fmt::format("symbols: {}\n", text.symbols);
  if (!text.overlap.empty()) lines += fmt::format("overlap: {}\n", text.overlap);
  if (!text.outline.empty()) lines += fmt::format("outline: {}\n", text.outline);
  if (text.size != 0) lines += fmt::format("size: {}\n", text.size);
  const bool has_regions = text.regions.find_first_not_of('.') != std::string::npos;
  if (has_regions && (layout.shape.box_rows() == 0 || layout.shape != usual_shape(layout.size())))
    lines += fmt::format("regions: {}\n", text.regions);
  for (const LayoutText::Cage& cage : text.cages)
    lines += fmt::format("cage: {} {}\n", cage.sum, fmt::join(cage.cells, " "));
  for (const LayoutText::Clue& clue : text.clues) {
    std::vector<std::string> words;
    if (!clue.form.empty()) words.push_back(clue.form);
    for (const int number : clue.numbers) words.push_back(std::to_string(number));
    words.insert(words.end(), clue.cells.begin(), clue.cells.end());
    lines += fmt::format("{}: {}\n", clue.kind, fmt::join(words, " "));
  }
  if (lines.empty()) return lines;
  return fmt::format("sudoku-lens-format: {}\n{}", version_for(layout, text), lines);
}

}  // namespace lens
