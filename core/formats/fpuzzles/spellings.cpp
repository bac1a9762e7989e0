#include "formats/fpuzzles/spellings.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::fpuzzles {
namespace {

using enum Entry;
using enum Drawn;

constexpr Spelling kSpellings[] = {
    {kinds::diagonal, "rising", "diagonal+", kFlag},
    {kinds::diagonal, "falling", "diagonal-", kFlag},
    {kinds::extraregion, "", "extraregion", kCells},
    {kinds::windoku, "", "extraregion", kHouses},
    {kinds::killer, "", "killercage", kCells},
    {kinds::antiknight, "", "antiknight", kFlag},
    {kinds::antiking, "", "antiking", kFlag},
    {kinds::disjoint, "", "disjointgroups", kFlag},
    {kinds::nonconsecutive, "", "nonconsecutive", kFlag},
    {kinds::all_ratios, "", "ratio", kNegative},
    {kinds::all_xv, "", "xv", kNegative},
    {kinds::thermo, "", "thermometer", kLines},
    {kinds::slowthermo, "", "slowthermometer", kLines, kByTwin},
    {kinds::arrow, "", "arrow", kArrow},
    {kinds::kropki, "white", "difference", kCells},
    {kinds::kropki, "black", "ratio", kCells},
    {kinds::xv, "", "xv", kNamedForm},
    {kinds::greaterthan, "", "greaterthan", kCells, kByTwin},  // a key of our own, which others pass over
    {kinds::quadruple, "", "quadruple", kValues},
    {kinds::oddeven, "odd", "odd", kCell},
    {kinds::oddeven, "even", "even", kCell},
    {kinds::minmax, "minimum", "minimum", kCell},
    {kinds::minmax, "maximum", "maximum", kCell},
    {kinds::whispers, "", "whispers", kLines, kByTwin},
    {kinds::dutch_whispers, "", "whispers", kLines, kByTwin},
    {kinds::renban, "", "renban", kLines, kByTwin},
    {kinds::palindrome, "", "palindrome", kLines},
    {kinds::regionsum, "", "regionsumline", kLines, kByTwin},
    {kinds::between, "", "betweenline", kLines},
    {kinds::lockout, "", "lockout", kLines, kByTwin},
    {kinds::doublearrow, "", "doublearrow", kLines, kByTwin},
    {kinds::zipper, "", "zipperline", kLines, kByTwin},
    {kinds::entropic, "", "entropicline", kLines, kByTwin},
    {kinds::modular, "", "modularline", kLines, kByTwin},
    {kinds::nabner, "", "nabner", kLines, kByTwin},
    {kinds::littlekiller, "", "littlekillersum", kOutside},
    {kinds::sandwich, "", "sandwichsum", kOutside},
    {kinds::xsum, "", "xsum", kOutside, kByTwin},
    {kinds::skyscraper, "", "skyscraper", kOutside, kByTwin},
    {kinds::indexer, "column", "columnindexer", kEachCell, kByTwin},
    {kinds::indexer, "row", "rowindexer", kEachCell, kByTwin},
    {kinds::indexer, "box", "boxindexer", kEachCell, kByTwin},
    {kinds::clone, "", "clone", kClone},
    {kinds::candidates, "", "givenPencilMarks", kInGrid, kByTwin},
};

}  // namespace

std::span<const Spelling> spellings() {
  return kSpellings;
}

std::vector<Rule> negative_rules(const RuleKind& kind, const std::vector<Rule>& rules) {
  std::set<int> ratios;
  for (const Rule& rule : rules) {
    if (&kind == &kinds::all_ratios() && rule.kind == &kinds::kropki() &&
        rule.kind->info.forms[rule.form] == "black")
      ratios.insert(rule.number().value_or(2));
  }
  std::vector<Rule> bans;
  bans.reserve(ratios.size());
  for (const int ratio : ratios)
    bans.push_back({.kind = &kind, .numbers = std::vector(ratio == 2 ? 0 : 1, ratio)});
  return bans.empty() ? kind.when_named() : bans;
}

std::string place_name(Place place) {
  return fmt::format("R{}C{}", place.row + 1, place.column + 1);
}

std::optional<Place> place_named(const Json& name) {
  constexpr int kWidestMargin = 8;
  const std::string text = name.is_string() ? lower_case(name.get<std::string>()) : "";
  const std::vector<std::string_view> parts = split(text, "rc");
  const std::optional<int> row = parts.size() == 3 && text[0] == 'r' ? whole_number(parts[1]) : std::nullopt;
  const std::optional<int> column = row ? whole_number(parts[2]) : std::nullopt;
  if (!column || std::min(*row, *column) < -kWidestMargin ||
      std::max(*row, *column) > Shape::kMaxSize + kWidestMargin)
    return std::nullopt;
  return Place{*row - 1, *column - 1};
}

Place read_place(const Json& name) {
  if (const std::optional<Place> place = place_named(name)) return *place;
  throw std::runtime_error(fmt::format("{:.20} is not the name of a cell", name.dump(-1, ' ', true)));
}

std::vector<Cell> cells_inside(const Json& names, const Shape& shape) {
  std::set<Cell> cells;
  for (const Json& name : names) {
    if (const std::optional<Cell> cell = shape.cell_at(read_place(name))) cells.insert(*cell);
  }
  return {cells.begin(), cells.end()};
}

int usual_box_rows(int size) {
  int usual = 1;
  for (int rows = 2; rows * rows <= size; ++rows) usual = size % rows == 0 ? rows : usual;
  return usual;
}

}  // namespace lens::fpuzzles
