#include "coach/wording.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace lens::coach {
namespace {

std::string in_one_sentence(std::vector<std::string> clauses) {
  if (clauses.size() > 1) clauses.back().insert(0, "and ");
  return fmt::format("{}", fmt::join(clauses, ", "));
}

}  // namespace

std::string name_of(const Position& position, Cell cell) {
  return position.shape().name_of(cell);
}

std::string names_of(const Position& position, const Cells& cells, std::string_view last_joint) {
  return names_of(position.shape(), cells.list(), last_joint);
}

std::string names_of(const std::vector<const HouseCells*>& houses) {
  std::vector<std::string> names;
  for (auto first = houses.begin(); first != houses.end();) {
    const auto end = std::find_if(first + 1, houses.end(), [&](const HouseCells* house) {
      return house->plural.empty() || house->plural != (*first)->plural;
    });
    std::vector<std::string> numbers;
    for (const HouseCells* house : std::span(first, end)) numbers.push_back(std::to_string(house->number));
    names.push_back(numbers.size() > 1 ? fmt::format("{} {}", (*first)->plural, listed(numbers))
                                       : std::string((*first)->name));
    first = end;
  }
  return listed(names);
}

std::string rule_name(const Position& position, int rule) {
  return name_of(position.layout().rules[rule], position.shape());
}

std::string rule_text(const Position& position, int rule) {
  const Rule& own = position.layout().rules[rule];
  return own.kind->wording(own, position.layout());
}

std::string rule_names(const Position& position, std::vector<int> rules) {
  std::ranges::sort(rules);
  rules.erase(std::ranges::unique(rules).begin(), rules.end());
  std::map<std::string, std::pair<int, std::vector<Cell>>> by_noun;  // how many, and where they start
  for (const int index : rules) {
    const Rule& rule = position.layout().rules[index];
    auto& [count, cells] = by_noun[name_of({rule.kind, rule.form}, position.shape())];
    ++count;
    if (!rule.cells.empty() && std::ranges::count(cells, rule.cells[0]) == 0) cells.push_back(rule.cells[0]);
  }
  std::vector<std::string> names;
  names.reserve(by_noun.size());
  for (const auto& [noun, clues] : by_noun) {
    const auto& [count, cells] = clues;
    names.push_back(cells.empty()
                        ? noun
                        : fmt::format("{}{} at {}", noun, count > 1 && !noun.ends_with('s') ? "s" : "",
                                      names_of(position.shape(), cells)));
  }
  return listed(names);
}

std::string clue_name(const Position& position, const Clue& clue) {
  std::string name = rule_name(position, clue.rule());
  if (!position.layout().rules[clue.rule()].cells.empty()) return name;
  return fmt::format("{} for {}", name, names_of(position, clue.cells));
}

std::string digit_of(const Position& position, int value) {
  return label_of(value, position.layout().alphabet);
}

std::string digits_of(const Position& position, ValueSet values, std::string_view last_joint) {
  return digits_of(position.layout(), values, last_joint);
}

std::string in_runs(const Position& position, ValueSet values) {
  return in_runs(position.layout(), values);
}

std::string ruled_out(const Position& position, const std::vector<Candidate>& eliminations) {
  std::map<Cell, ValueSet> by_cell;
  for (const Candidate gone : eliminations) by_cell[gone.cell] |= just(gone.value);
  std::map<ValueSet, Cells> by_values;
  for (const auto& [cell, values] : by_cell) by_values[values].add(cell);
  std::vector<std::string> clauses;
  clauses.reserve(by_values.size());
  for (const auto& [values, cells] : by_values)
    clauses.push_back(fmt::format("{} cannot be {}", names_of(position, cells), in_runs(position, values)));
  return in_one_sentence(std::move(clauses));
}

std::string narrowed(const Position& position, const Options& before, const Options& after,
                     const Cells& cells) {
  std::map<std::pair<bool, ValueSet>, Cells> groups;
  cells.for_each([&](Cell cell) {
    const ValueSet lost = before[cell] & ~after[cell];
    const bool by_what_is_left = std::popcount(after[cell]) <= 2 ||
                                 in_runs(position, after[cell]).size() <= in_runs(position, lost).size();
    if (lost != 0) groups[{by_what_is_left, by_what_is_left ? after[cell] : lost}].add(cell);
  });
  std::vector<std::string> clauses;
  clauses.reserve(groups.size());
  for (const auto& [what, alike] : groups) {
    const char* verb = !what.first ? "cannot be" : alike.several() ? "are" : "is";
    clauses.push_back(
        fmt::format("{} {} {}", names_of(position, alike), verb, in_runs(position, what.second)));
  }
  return in_one_sentence(std::move(clauses));
}

}  // namespace lens::coach
