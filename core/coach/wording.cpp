#include "coach/wording.hpp"

#include <algorithm>
#include <map>

namespace lens::coach {

std::string phrase(std::string_view pattern, std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    const std::size_t gap = pattern.find("{}");
    text.append(pattern.substr(0, gap)).append(part);
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : phrase(" {} ", {last_joint});
    text += items[i];
  }
  return text;
}

std::string name_of(const Position& position, int cell) {
  return cell_name(cell, position.size());
}

std::string names_of(const Position& position, const Cells& cells, std::string_view last_joint) {
  std::vector<std::string> names;
  cells.for_each([&](int cell) { names.push_back(name_of(position, cell)); });
  return listed(names, last_joint);
}

std::string names_of(const std::vector<const House*>& houses) {
  const bool alike = houses.size() > 1 && std::ranges::all_of(houses, [&](const House* house) {
                       return house->kind == houses[0]->kind && !house->name.starts_with("the ");
                     });
  std::vector<std::string> names;
  names.reserve(houses.size());
  for (const House* house : houses)
    names.push_back(house->name.substr(alike ? house->name.find(' ') + 1 : 0));
  if (!alike) return listed(names);
  const std::string noun = houses[0]->name.substr(0, houses[0]->name.find(' '));
  return phrase("{}{} {}", {noun, noun == "box" ? "es" : "s", listed(names)});
}

std::string cage_name(const Position& position, const Cage& cage) {
  return phrase("the cage at {}", {name_of(position, cage.cells.front())});
}

std::string digit_of(const Position& position, int value) {
  return label_of(value, position.rules().alphabet);
}

std::string digits_of(const Position& position, ValueSet values, std::string_view last_joint) {
  std::vector<std::string> labels;
  for_each_value(values, [&](int value) { labels.push_back(digit_of(position, value)); });
  return listed(labels, last_joint);
}

std::string ruled_out(const Position& position, const std::vector<Candidate>& eliminations) {
  std::map<int, ValueSet> by_cell;
  for (const Candidate gone : eliminations) by_cell[gone.cell] |= just(gone.value);
  std::map<ValueSet, Cells> by_values;
  for (const auto& [cell, values] : by_cell) by_values[values].add(cell);
  std::vector<std::string> clauses;
  clauses.reserve(by_values.size());
  for (const auto& [values, cells] : by_values) {
    const bool last = !clauses.empty() && clauses.size() + 1 == by_values.size();
    clauses.push_back(
        phrase("{}{}{} cannot be {}", {clauses.empty() ? "" : ", ", last ? "and " : "",
                                       names_of(position, cells), digits_of(position, values, "or")}));
  }
  std::string text;
  for (const std::string& clause : clauses) text += clause;
  return text;
}

}  // namespace lens::coach
