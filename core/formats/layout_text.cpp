#include "formats/layout_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include "formats/text_lines.hpp"
#include "puzzle/partition.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

constexpr std::array<std::string_view, 3> kAlphabetNames = {"1-G", "0-F", "1-16"};

Alphabet read_alphabet(const std::string& name) {
  for (std::size_t index = 0; index < kAlphabetNames.size(); ++index) {
    if (lower_case(name) == lower_case(kAlphabetNames[index])) return static_cast<Alphabet>(index);
  }
  throw std::runtime_error("the symbols must be 1-G, 0-F or 1-16; write 0-F for any digits from 0");
}

Shape read_overlap(int size, const std::string& overlap) {
  const int rows = usual_shape(size).box_rows();
  std::vector<Place> grids;
  for (const std::string_view name : words_of(overlap, " ")) {
    const std::optional<Place> first = place_named(name);
    if (!first || first->row % rows != 0 || first->column % (size / rows) != 0)
      throw std::runtime_error(
          fmt::format("a grid cannot start at {:.10}, which is not the first cell of a box", name));
    grids.push_back(*first);
  }
  return Shape::overlapping(rows, size / rows, std::move(grids));
}

Shape read_outline(int size, const LayoutText& text) {
  std::vector<Place> places;
  Place place;
  for (const char symbol : lower_case(text.outline)) {
    if (symbol != 'x' && symbol != '.' && symbol != '/')
      throw std::runtime_error("an outline has x for a cell, a dot for a gap and / between its rows");
    if (symbol == 'x') places.push_back(place);
    place = symbol == '/' ? Place{place.row + 1, 0} : place + Place{0, 1};
  }
  std::vector<int> numbers;
  for (const unsigned char symbol :
       text.regions.empty() ? std::string(places.size(), '.') : lower_case(text.regions))
    numbers.push_back(symbol == '.' ? Shape::kNoRegion : symbol);
  Shape shape = Shape::with_cells(size, std::move(places), std::move(numbers));
  if (std::ranges::max(shape.regions()) >= kMostRegionsOfOutline)
    throw std::runtime_error(fmt::format("an outline has at most {} regions", kMostRegionsOfOutline));
  if (!shape.has_even_regions())
    throw std::runtime_error(fmt::format("each region must have {} cells", size));
  for (const std::vector<Cell>& region : cells_by_part(shape.regions())) {
    if (std::ssize(region) > size)
      throw std::runtime_error(fmt::format("a region has at most {} cells, not {}", size, region.size()));
  }
  return shape;
}

Shape read_shape(int size, const LayoutText& text) {
  const std::string variant = lower_case(text.variant);
  const auto is_named = [&](std::string_view name) {
    return std::ranges::count(words_of(variant, "+"), name) > 0;
  };
  if (!text.outline.empty()) return read_outline(size, text);
  if (!text.overlap.empty()) return read_overlap(size, text.overlap);
  if (is_named("shaped") || is_named("overlapping"))
    throw std::runtime_error(is_named("shaped") ? "a shaped grid needs its outline"
                                                : "overlapping grids need their overlap");
  if (is_named("samurai") && (size != 9 || !text.regions.empty()))
    throw std::runtime_error("a samurai has 9x9 grids with boxes");
  if (is_named("samurai")) return Shape::samurai();
  const bool is_boxless = is_named("boxless") || is_named(kinds::chaos_construction().info.name);
  if (size < 1 || size > Shape::kMaxSize || (text.regions.empty() && !is_boxless)) return usual_shape(size);
  const std::string regions = text.regions.empty() ? std::string(size * size, '.') : lower_case(text.regions);
  const bool dots_are_a_region = std::ranges::count(regions, '.') == size && !is_boxless;
  std::vector<int> numbers;
  for (const unsigned char symbol : regions)
    numbers.push_back(symbol == '.' && !dots_are_a_region ? Shape::kNoRegion : symbol);
  Shape shape = Shape::with_regions(size, std::move(numbers));
  if (!shape.has_even_regions())
    throw std::runtime_error(fmt::format("each region must have {} cells", size));
  return shape;
}

void describe_shape(const Shape& shape, LayoutText& text) {
  constexpr std::string_view kRegionSymbols = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (!is_usual_size(shape.size())) text.size = shape.size();
  if (shape == Shape() || shape == Shape::samurai()) return;
  if (!shape.is_one_grid()) text.size = shape.size();
  if (shape.grids().size() > 1) {
    for (const Place grid : shape.grids())
      text.overlap += (text.overlap.empty() ? "" : " ") + shape.name_of(*shape.cell_at(grid));
    return;
  }
  for (const int region : shape.regions()) text.regions += kRegionSymbols.at(region + 1);
  if (shape.is_one_grid()) return;
  for (const Place place : places_within(shape.span())) {
    if (place.column == 0 && place.row > 0) text.outline += '/';
    text.outline += shape.cell_at(place) ? 'x' : '.';
  }
}

std::vector<std::string> cell_names(const Rule& rule, const Shape& shape) {
  std::vector<std::string> names;
  names.reserve(rule.cells.size());
  for (const Cell cell : rule.cells) names.push_back(shape.name_of(cell));
  return names;
}

std::vector<Cell> read_cells(const std::vector<std::string>& names, const RuleKind& kind,
                             const Shape& shape) {
  std::vector<Cell> cells;
  for (const std::string& name : names) {
    const std::optional<Cell> cell = shape.cell_named(name);
    if (!cell)
      throw std::runtime_error(
          fmt::format("a {} holds {}, which is not a cell of the grid", kind.info.noun, name));
    cells.push_back(*cell);
  }
  return cells;
}

std::vector<Rule> read_cages(const std::vector<LayoutText::Cage>& texts, const Shape& shape) {
  std::vector<Rule> cages;
  std::set<Cell> caged;
  for (const LayoutText::Cage& text : texts) {
    Rule& cage = cages.emplace_back(
        Rule{.kind = &kinds::killer(), .cells = read_cells(text.cells, kinds::killer(), shape)});
    if (text.sum != 0) cage.numbers = {text.sum};
    for (const Cell cell : cage.cells) {
      if (!caged.insert(cell).second)
        throw std::runtime_error(fmt::format("{} is listed twice among the cages", shape.name_of(cell)));
    }
    std::ranges::sort(cage.cells);
  }
  return cages;
}

const RuleKind& known_kind(std::string_view name) {
  const RuleKind* kind = kind_named(lower_case(name));
  if (kind == nullptr)
    throw std::runtime_error(fmt::format("the rules of the variant \"{}\" are not known", name));
  return *kind;
}

Rule read_clue(const LayoutText::Clue& text, const Shape& shape) {
  const RuleKind& kind = known_kind(text.kind);
  const std::vector<std::string_view>& forms = kind.info.forms;
  const auto form = std::ranges::find(forms, lower_case(text.form), lower_case);
  if (forms.empty() && !text.form.empty())
    throw std::runtime_error(
        fmt::format("a {} holds {}, which is not a cell of the grid", kind.info.noun, text.form));
  if (!forms.empty() && form == forms.end())
    throw std::runtime_error(
        fmt::format("a {} must be {}", kind.info.noun, listed({forms.begin(), forms.end()}, "or")));
  return {&kind, static_cast<int>(form - forms.begin()), text.numbers, read_cells(text.cells, kind, shape)};
}

// A kind that is named and has no clue stands for its usual rules, such as both diagonals.
void add_named_rules(const LayoutText& text, Layout& layout) {
  const std::string variant = lower_case(text.variant);
  for (const std::string_view word : words_of(variant, "+")) {
    if (word == "jigsaw" && text.regions.empty()) throw std::runtime_error("a jigsaw needs its regions");
    if (is_shape_name(word) || word == "classic") continue;
    const RuleKind& kind = known_kind(word);
    if (layout.has(kind)) continue;
    if (kind.when_named().empty())
      throw std::runtime_error(fmt::format("a {} needs its {}s", kind.info.name, kind.info.noun));
    layout.add(kind.when_named());
  }
}

bool have_cell_in_common(const std::vector<Rule>& rules) {
  std::set<Cell> seen;
  return std::ranges::any_of(rules, [&](const Rule& rule) {
    return std::ranges::any_of(rule.cells, [&](Cell cell) { return !seen.insert(cell).second; });
  });
}

}  // namespace

LayoutText describe_layout(const Layout& layout) {
  LayoutText text{.variant = variant_name(layout)};
  describe_shape(layout.shape, text);
  if (layout.size() > 9 || layout.alphabet == Alphabet::kFromZero)
    text.symbols = kAlphabetNames[static_cast<std::size_t>(layout.alphabet)];
  for (const RuleKind* kind : rule_kinds()) {
    std::vector<Rule> rules;
    std::ranges::copy_if(layout.rules, std::back_inserter(rules),
                         [&](const Rule& rule) { return rule.kind == kind; });
    if (rules == kind->when_named()) continue;
    const bool are_cages = kind == &kinds::killer() && !have_cell_in_common(rules);
    for (const Rule& rule : rules) {
      if (are_cages) {
        text.cages.push_back({rule.number().value_or(0), cell_names(rule, layout.shape)});
        continue;
      }
      text.clues.push_back({std::string(kind->info.name),
                            std::string(kind->info.forms.empty() ? "" : kind->info.forms[rule.form]),
                            rule.numbers, cell_names(rule, layout.shape)});
    }
  }
  return text;
}

Layout read_layout(int size, const LayoutText& text) {
  Layout layout{read_shape(size, text)};
  if (!text.symbols.empty()) layout.alphabet = read_alphabet(text.symbols);
  if (size <= 9 && layout.alphabet == Alphabet::kNumbers)
    layout.alphabet = Alphabet::kDigitsThenLetters;  // the same digits
  std::vector<Rule> rules = read_cages(text.cages, layout.shape);
  for (const LayoutText::Clue& clue : text.clues) rules.push_back(read_clue(clue, layout.shape));
  layout.add(std::move(rules));
  add_named_rules(text, layout);
  require_sound_rules(layout);
  return layout;
}

bool is_shape_name(std::string_view name) {
  return name == "jigsaw" || name == "boxless" || name == "samurai" || name == "overlapping" ||
         name == "shaped";
}

bool is_usual_size(int size) {
  return size == 4 || size == 6 || size == 8 || size == 9 || size == 12 || size == 16;
}

Shape usual_shape(int size) {
  if (size == 9) return {};
  for (int rows = 4; rows >= 2 && size <= Shape::kMaxSize; --rows) {
    if (rows * rows <= size && size % rows == 0) return Shape::with_boxes(rows, size / rows);
  }
  if (size >= 1 && size <= Shape::kMaxSize)
    throw std::runtime_error(
        fmt::format("a grid of size {} has no boxes; give its regions, or call its variant boxless", size));
  throw std::runtime_error(fmt::format("the size must be 1 to 16, not {}", size));
}

}  // namespace lens
