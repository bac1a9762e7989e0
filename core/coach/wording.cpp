#include "coach/wording.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace lens::coach {
namespace {

// Such as "1, 3 or 5–8".
std::string in_runs(const Position& position, ValueSet values) {
  std::vector<std::string> runs;
  while (values != 0) {
    const int first = lowest_value(values);
    const int length = std::countr_one(values >> (first - 1));
    const int last = length < 3 ? first : first + length - 1;
    runs.push_back(digit_of(position, first) + (last == first ? "" : "–" + digit_of(position, last)));
    values &= ~values_up_to(last);
  }
  return listed(runs, "or");
}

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
  const bool alike = houses.size() > 1 && std::ranges::all_of(houses, [&](const HouseCells* house) {
                       return !house->plural.empty() && house->plural == houses[0]->plural;
                     });
  std::vector<std::string> names;
  names.reserve(houses.size());
  for (const HouseCells* house : houses)
    names.push_back(alike ? std::to_string(house->number) : std::string(house->name));
  return alike ? fmt::format("{} {}", houses[0]->plural, listed(names)) : listed(names);
}

std::string rule_name(const Position& position, int rule) {
  return name_of(position.layout().rules[rule], position.shape());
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

std::string ruled_out(const Position& position, const std::vector<Candidate>& eliminations) {
  std::map<Cell, ValueSet> by_cell;
  for (const Candidate gone : eliminations) by_cell[gone.cell] |= just(gone.value);
  std::map<ValueSet, Cells> by_values;
  for (const auto& [cell, values] : by_cell) by_values[values].add(cell);
  std::vector<std::string> clauses;
  clauses.reserve(by_values.size());
  for (const auto& [values, cells] : by_values)
    clauses.push_back(
        fmt::format("{} cannot be {}", names_of(position, cells), digits_of(position, values, "or")));
  return in_one_sentence(std::move(clauses));
}

std::string narrowed(const Position& position, const Options& before, const Options& after,
                     const Cells& cells) {
  std::map<std::pair<bool, ValueSet>, Cells> groups;
  cells.for_each([&](Cell cell) {
    const ValueSet lost = before[cell] & ~after[cell];
    const bool by_what_is_left = in_runs(position, after[cell]).size() <= in_runs(position, lost).size();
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
