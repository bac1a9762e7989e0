#include "coach/wording.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace lens::coach {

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
  if (clauses.size() > 1) clauses.back().insert(0, "and ");
  return fmt::format("{}", fmt::join(clauses, ", "));
}

}  // namespace lens::coach
