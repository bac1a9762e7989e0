#include "puzzle/rules/modifier_kind.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lens {
namespace {

KindInfo hiding_modifiers(KindInfo info) {
  info.needs_naming = true;
  info.reads = Reads::kValues;
  info.hides = Hides::kModifiers;
  return info;
}

}  // namespace

ModifierKind::ModifierKind(KindInfo kind_info, std::vector<Sort> sorts)
    : RuleKind(hiding_modifiers(std::move(kind_info))), sorts_(std::move(sorts)) {}

std::string ModifierKind::fault(const Rule& /*rule*/, const Shape& shape) const {
  constexpr int kLargestSize = 9;
  return shape.is_one_grid() && shape.size() <= kLargestSize
             ? ""
             : "hidden modifiers need a single grid of up to 9x9";
}

std::string ModifierKind::wording(const Rule& rule, const Layout& /*layout*/) const {
  return fmt::format(
      "There is one {0} cell in each row, column and box, and each digit appears in one {0} cell. The value "
      "of a {0} cell is {1}.",
      sorts_[rule.form].noun, sorts_[rule.form].effect);
}

// The rule needs both halves: where the cells are, and which digits they hold.
std::vector<Phrase> ModifierKind::phrases(int /*size*/) const {
  using enum Phrase::Use;
  const std::string scope = "?line ?cage ?arrow ?thermo ?dot";
  std::vector<Phrase> phrases;
  for (int form = 0; form < std::ssize(sorts_); ++form) {
    const auto add = [&](Phrase::Use use, const std::string& subject, std::string_view words) {
      phrases.push_back(
          {use, subject,
           fmt::format(fmt::runtime(words), fmt::arg("cell", fmt::format("{} [cell]", sorts_[form].noun)),
                       fmt::arg("effect", sorts_[form].phrase)),
           form});
    };
    add(kFirstHalf, "",
        "([there be / (place|put) [[<highest>] {cell} [in|into grid] (so|such) that there be]] [exactly] 1 "
        "{cell} (in|per) "
        "<three-houses> / [exactly] 1 cell (in|per) <three-houses> be {cell} / <three-houses> (contain|have) "
        "[exactly] 1 {cell} "
        "/ <highest> cell [in grid] <one-per-house> be {cell} / (grid contain / there be / place) <highest> "
        "{cell} "
        "[to be located] [in grid] <one-per-house> [in|into grid])");
    add(kSecondHalf, "",
        "each digit [from 1 to <highest>] (<appears> [<once>] in [exactly] [1 / set of] {cell} [<once>] / be "
        "(doubled|halved|negated) <once>) / [each] ({cell} / they / these) (<has> / using) (<all-digits> "
        "[<once>] [<no-repeats>] "
        "/ different digit) / (using / each containing) (<all-digits> [<once>] / different digit)");
    add(kAside, scope,
        "[<purpose>] ([<digit> in] ({cell} / such cell / this cell) / doubled|halved digit / that / cell "
        "containing {cell}) "
        "(count as / (have|with) value (of / equal to)) ({effect}) [<purpose>] / have value of ({effect}) / "
        "([real] value of ({cell} / this cell) / {cell} value) (be / <equals> / count as) ({effect}) "
        "[<purpose>]");
    add(kAside, "",
        "(<highest> cell [in grid] be / (grid contain / there be) <highest>) {cell} [in grid] / {cell} ,");
  }
  phrases.push_back({kAside, "?cage", "[though] value may [repeat] ,"});
  return phrases;
}

bool ModifierKind::holds(const Rule& rule, const Layout& layout, const Board& full) const {
  const int number = modifier_number(rule, layout);
  const auto is_modified = [&](Cell cell) { return modifier_at(layout.shape, full, cell) == number; };
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    if (is_modified(cell)) cells.push_back(cell);
  }
  return all_differ(cells, full) && std::ranges::all_of(layout.shape.houses(), [&](const House& house) {
           return std::ranges::count_if(house.cells, is_modified) == 1;
         });
}

// Each house has a variable for its modified digit, and houses of one type have every digit between them.
void ModifierKind::constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const {
  Unknowns& unknowns = constraints.unknowns();
  const ValueSet own = just(modifier_number(rule, layout) + 1);
  std::map<House::Type, std::vector<Variable>> digits;
  for (const House& house : layout.shape.houses()) {
    const Variable digit = digits[house.type].emplace_back(unknowns.add(layout.size()));
    std::vector<Unknowns::Case> places;
    for (const Cell cell : house.cells) {
      const Variable modifier = unknowns.modifier_of(cell);
      places.push_back({modifier, own});
      for_each_value(values_up_to(layout.size()), [&](int value) {
        const ValueSet is = just(value);
        unknowns.require_any({{modifier, ~own}, {cell, ~is}, {digit, is}});
        unknowns.require_any({{modifier, ~own}, {cell, is}, {digit, ~is}});
        unknowns.require_any({{modifier, own}, {cell, ~is}, {digit, ~is}});
      });
    }
    unknowns.require_one(places);
  }
  for (const auto& [type, variables] : digits) {
    for (int value = 1; value <= layout.size() && std::ssize(variables) == layout.size(); ++value) {
      std::vector<Unknowns::Case> houses;
      for (const Variable digit : variables) houses.push_back({digit, just(value)});
      unknowns.require_one(houses);
    }
  }
}

}  // namespace lens
