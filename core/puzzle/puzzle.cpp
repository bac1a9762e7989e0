#include "puzzle/puzzle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {

bool Layout::is_classic() const {
  return rules.empty() && shape.box_rows() != 0 && shape.is_one_grid();
}

bool Layout::has(const RuleKind& kind) const {
  return std::ranges::find(rules, &kind, &Rule::kind) != rules.end();
}

bool Layout::labels_corners() const {
  return std::ranges::any_of(rules, [](const Rule& rule) { return rule.kind->info.labels_corner; });
}

bool Layout::hides(Hides what) const {
  return std::ranges::any_of(rules, [&](const Rule& rule) { return rule.kind->info.hides == what; });
}

void Layout::add(std::vector<Rule> more) {
  std::ranges::move(more, std::back_inserter(rules));
  std::ranges::stable_sort(rules, {},
                           [](const Rule& rule) { return std::ranges::find(rule_kinds(), rule.kind); });
}

void Layout::remove(const RuleKind& kind) {
  std::erase_if(rules, [&](const Rule& rule) { return rule.kind == &kind; });
}

std::vector<std::string_view> variant_names(const Layout& layout) {
  if (layout.is_classic()) return {"classic"};
  std::vector<std::string_view> names;
  if (!layout.shape.is_one_grid())
    names.emplace_back(layout.shape.grids().empty()       ? "shaped"
                       : layout.shape == Shape::samurai() ? "samurai"
                                                          : "overlapping");
  else if (layout.shape.box_rows() == 0 && !layout.has(kinds::chaos_construction()))
    names.emplace_back(regions_of(layout.shape).empty() && layout.shape.has_even_regions() ? "boxless"
                                                                                           : "jigsaw");
  for (const RuleKind* kind : rule_kinds()) {
    if (layout.has(*kind)) names.push_back(kind->info.name);
  }
  return names;
}

std::vector<std::string> variant_titles(const Layout& layout) {
  std::vector<std::string> titles;
  for (const std::string_view name : variant_names(layout)) {
    std::string& title =
        titles.emplace_back(kind_named(name) != nullptr ? kind_named(name)->info.title : name);
    title[0] = static_cast<char>(std::toupper(title[0]));
  }
  return titles;
}

std::string variant_name(const Layout& layout) {
  return fmt::format("{}", fmt::join(variant_names(layout), "+"));
}

void require_sound_rules(const Layout& layout) {
  constexpr std::size_t kMaxRules = 2000;
  if (layout.rules.size() > kMaxRules)
    throw std::runtime_error(fmt::format("it has more than {} clues", kMaxRules));
  for (const Rule& rule : layout.rules) {
    if (const std::string fault = fault_of(rule, layout.shape); !fault.empty())
      throw std::runtime_error(fault);
  }
}

Constraints constraints_of(const Layout& layout) {
  Constraints constraints(layout.shape, valuation_of(layout));
  for (int index = 0; index < std::ssize(layout.rules); ++index) {
    constraints.start_rule(index);
    layout.rules[index].kind->constrain(layout.rules[index], layout, constraints);
  }
  constraints.finish();
  return constraints;
}

Marks draw_rules(const Layout& layout) {
  Marks marks;
  for (const Rule& rule : layout.rules)
    std::ranges::move(rule.kind->draw(rule, layout.shape), std::back_inserter(marks));
  return marks;
}

bool obeys(const Layout& layout, const Board& full) {
  const auto differ = [&](const std::vector<Cell>& cells) { return all_differ(cells, full); };
  return (std::ssize(full) > layout.cell_count() || !layout.hides_something()) &&
         std::ranges::all_of(layout.shape.houses(), differ, &House::cells) &&
         std::ranges::all_of(layout.shape.short_houses(), differ) &&
         std::ranges::all_of(layout.rules,
                             [&](const Rule& rule) { return rule.kind->holds(rule, layout, full); });
}

std::optional<int> rule_broken_by(const Constraints& constraints, const Board& board, Cell cell) {
  const int size = constraints.shape().size();
  const auto can_hold = [&](std::span<const Constraint> own, bool with_cell) {
    std::vector<ValueSet> values;
    for (const int value : board) values.push_back(value == 0 ? values_up_to(size) : just(value));
    if (!with_cell) values[cell] = values_up_to(size);
    return narrow_by(own, values, size);
  };
  std::optional<int> broken;
  for_each_rule(constraints.list(), [&](std::span<const Constraint> all) {
    // Only the part of the rule that the cell is in, so that a mistake elsewhere hides nothing.
    std::vector<Constraint> near;
    std::ranges::copy_if(all, std::back_inserter(near),
                         [&](const Constraint& each) { return std::ranges::count(each.cells, cell) > 0; });
    if (broken || near.empty()) return;
    if (!can_hold(near, true) || (!can_hold(all, true) && can_hold(all, false))) broken = all[0].rule;
  });
  for (const House& house : constraints.houses()) {
    const auto is_repeat = [&](Cell other) { return other != cell && board[other] == board[cell]; };
    if (!broken && house.rule && std::ranges::binary_search(house.cells, cell) &&
        std::ranges::any_of(house.cells, is_repeat))
      broken = house.rule;
  }
  return broken;
}

std::vector<Cell> clashing_cells(const Layout& layout, const Board& board) {
  std::set<Cell> clashing;
  const auto add_repeats = [&](const std::vector<Cell>& cells) {
    for (const Cell a : cells) {
      for (const Cell b : cells) {
        if (a != b && board[a] != 0 && board[a] == board[b]) clashing.insert(a);
      }
    }
  };
  const Constraints constraints = constraints_of(layout);
  for (const House& house : constraints.houses()) add_repeats(house.cells);
  std::ranges::for_each(layout.shape.short_houses(), add_repeats);
  for (const Constraint& constraint : constraints.list()) {
    const std::vector<Cell>& cells = constraint.cells;
    if (constraint.keeps_cells_apart()) add_repeats(cells);
    const auto* table = std::get_if<PairTable>(&constraint.demand);
    if (table == nullptr || board[cells[0]] == 0 || board[cells[1]] == 0) continue;
    if ((table->seconds_for_first[board[cells[0]] - 1] & just(board[cells[1]])) == 0)
      clashing.insert(cells.begin(), cells.end());
  }
  return {clashing.begin(), clashing.end()};
}

}  // namespace lens
