#include "coach/tally/equation.hpp"

#include <algorithm>

#include "coach/wording.hpp"

namespace lens::coach {
namespace {

std::string totals_text(const Position& position, const Equation& equation) {
  int surplus = 0;
  for (const Citation::House& house : equation.houses)
    surplus += house.times * equation.measure.of_all(house.values);
  const std::string added = houses_text(position, equation, 1);
  const std::string taken = houses_text(position, equation, -1);
  if (taken.empty()) return fmt::format("The digits of {} add up to {}", added, surplus);
  if (surplus == 0) return fmt::format("The digits of {} have the same total as those of {}", added, taken);
  return fmt::format("The digits of {} add up to {} more than those of {}", added, surplus, taken);
}

std::string sums_text(const Position& position, const Equation& equation) {
  std::map<int, int> times_by_rule;
  for (const Citation::Clue& sum : equation.sums) {
    // A clue with several sums, such as a region sum line, is only named.
    const auto [entry, is_new] =
        times_by_rule.emplace(position.constraints()[sum.index].rule, std::abs(sum.times));
    if (!is_new) entry->second = 1;
  }
  std::map<int, std::vector<int>> rules_by_times;
  for (const auto& [rule, times] : times_by_rule) rules_by_times[times].push_back(rule);
  std::vector<std::string> names;
  names.reserve(rules_by_times.size());
  for (const auto& [times, rules] : rules_by_times)
    names.push_back(rule_names(position, rules) + counted_text(times));
  return listed(names);
}

}  // namespace

Equation Equation::of_house(const Position& position, int house, Measure measure) {
  const ValueSet all = values_up_to(position.size());
  Equation equation{measure, {}, measure.of_all(all), {{house, all, 1}}};
  for (const Cell cell : position.houses()[house].list) equation.weights[cell] = 1;
  return equation;
}

std::optional<Equation> Equation::of_sum(const Position& position, int constraint) {
  const Constraint& own = position.constraints()[constraint];
  const auto* cage = std::get_if<Distinct>(&own.demand);
  const auto* sum = std::get_if<WeightedSum>(&own.demand);
  if (sum == nullptr && (cage == nullptr || !cage->sum)) return std::nullopt;
  Equation equation{.total = sum != nullptr ? sum->total : *cage->sum, .sums = {{constraint, 1}}};
  for (std::size_t i = 0; i < own.cells.size(); ++i)
    equation.weights[own.cells[i]] = sum != nullptr ? sum->weights[i] : 1;
  return equation;
}

void Equation::add(const Equation& other, int times) {
  for (const auto& [cell, weight] : other.weights) {
    weights[cell] += times * weight;
    if (weights[cell] == 0) weights.erase(cell);
  }
  total += times * other.total;
  for (const Citation::House& house : other.houses) houses.emplace_back(house).times *= times;
  for (const Citation::Clue& sum : other.sums) sums.emplace_back(sum).times *= times;
}

Cells Equation::cells(int sign) const {
  Cells some;
  for (const auto& [cell, weight] : weights) {
    if (weight * sign >= 0) some.add(cell);
  }
  return some;
}

int Equation::open_total(const Position& position) const {
  int rest = total;
  for (const auto& [cell, weight] : weights) {
    if (!position.open().has(cell)) rest -= weight * measure.of(position.board()[cell]);
  }
  return rest;
}

std::vector<const HouseCells*> Equation::houses_with(const Position& position, int sign) const {
  std::vector<const HouseCells*> some;
  for (const Citation::House& house : houses) {
    if (house.times * sign >= 0) some.push_back(&position.houses()[house.index]);
  }
  std::ranges::sort(some);
  return some;
}

std::vector<Share> sides_of(const Equation& equation) {
  return {{equation.cells(1).list()}, {equation.cells(-1).list(), "", true}};
}

std::vector<std::string> rules_of(const Position& position, const Equation& equation) {
  std::vector<std::string> sentences;
  sentences.reserve(equation.sums.size());
  for (const Citation::Clue& sum : equation.sums)
    sentences.push_back(rule_text(position, position.constraints()[sum.index].rule));
  return sentences;
}

std::string counted_text(int times) {
  return times == 1 ? "" : times == 2 ? " (counted twice)" : fmt::format(" (counted {} times)", times);
}

std::string terms_text(const Position& position, std::span<const Constraints::Term> terms) {
  std::string text;
  for (const int sign : {1, -1}) {
    for (const auto& [cell, weight] : terms) {
      if (weight * sign < 0) continue;
      text += fmt::format("{}{}{}",
                          sign < 0       ? "−"
                          : text.empty() ? ""
                                         : "+",
                          weight == sign ? "" : fmt::format("{}×", weight * sign), name_of(position, cell));
    }
  }
  return text;
}

std::string houses_text(const Position& position, const Equation& equation, int sign) {
  std::map<int, std::vector<const HouseCells*>> by_times;
  for (const Citation::House& house : equation.houses) {
    if (house.times * sign > 0) by_times[house.times * sign].push_back(&position.houses()[house.index]);
  }
  std::vector<std::string> names;
  for (auto& [times, houses] : by_times) {
    std::ranges::sort(houses);
    if (times == 1) names.push_back(names_of(houses));
    for (std::size_t index = 0; times > 1 && index < houses.size(); ++index)
      names.push_back(std::string(houses[index]->name) + counted_text(times));
  }
  return listed(names);
}

std::string sum_text(const Position& position, const Equation& equation) {
  std::array<std::vector<Constraints::Term>, 2> terms;
  for (const auto& [cell, weight] : equation.weights) {
    if (position.open().has(cell)) terms[weight > 0 ? 0 : 1].push_back({cell, std::abs(weight)});
  }
  const std::string left = terms_text(position, terms[0]);
  const std::string right = terms_text(position, terms[1]);
  const int rest = equation.open_total(position);
  const std::string outcome =
      left.empty() || right.empty() ? fmt::format("{}{} = {}", left, right, left.empty() ? -rest : rest)
      : rest == 0                   ? fmt::format("{} = {}", left, right)
                  : fmt::format("{} = {}{}{}", left, right, rest < 0 ? "−" : "+", std::abs(rest));
  if (equation.houses.empty()) return fmt::format("By {}, {}", sums_text(position, equation), outcome);
  if (equation.sums.empty() && equation.houses.size() == 1 && rest == equation.total)
    return totals_text(position, equation);
  if (equation.sums.empty())
    return fmt::format("{}. That leaves {}", totals_text(position, equation), outcome);
  return fmt::format("{}. With {}, that leaves {}", totals_text(position, equation),
                     sums_text(position, equation), outcome);
}

}  // namespace lens::coach
