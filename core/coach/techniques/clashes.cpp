// A digit's places in a house, or a cell's candidates, that all clash with one candidate: by sight, or by a
// clue on two cells such as a dot or the rule that neighbours are not consecutive.
#include <algorithm>
#include <map>

#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// What one candidate rules out at once.
struct Clashes {
  CellsByValue all;
  std::vector<std::pair<Candidate, int>> by_clues;  // with the index of the constraint
};

Clashes clashes_of(const Position& position, Candidate own, const std::vector<int>& pairs) {
  Clashes clashes;
  clashes.all[own.value] = position.peers(own.cell);
  for_each_value(position.candidates(own.cell) & ~just(own.value),
                 [&](int value) { clashes.all[value].add(own.cell); });
  for (const int index : pairs) {
    const Constraint& pair = position.constraints()[index];
    const auto& table = std::get<PairTable>(pair.demand);
    const bool is_first = pair.cells[0] == own.cell;
    const Cell other = pair.cells[is_first ? 1 : 0];
    for_each_value(position.candidates(other) &
                       ~(is_first ? table.seconds_for_first : table.firsts_for_second)[own.value - 1],
                   [&](int value) {
                     if (clashes.all[value].has(other)) return;
                     clashes.all[value].add(other);
                     clashes.by_clues.emplace_back(Candidate{other, value}, index);
                   });
  }
  return clashes;
}

void add_clash(const Position& position, Findings& findings, Candidate own, const Clashes& clashes,
               const HouseCells& house, int value) {
  const Cells places = house.cells & position.places(value);
  if (!places.several() || !places.within(clashes.all[value]) ||
      !findings.wants(kClashRating, places.count()))
    return;
  Deduction step(position, "Clue Clash", kClashRating, places.count());
  std::vector<int> rules;
  for (const auto& [other, index] : clashes.by_clues) {
    if (other.value != value || !places.has(other.cell)) continue;
    step.rules.push_back(rule_text(position, rules.emplace_back(position.constraints()[index].rule)));
    step.cited.clues.push_back({index});
  }
  if (rules.empty()) return;
  step.show_places(house, just(value));
  (places - Cells::of(own.cell)).for_each([&](Cell place) {
    step.links.push_back({own, {place, value}, false});
  });
  step.strike(Cells::of(own.cell), just(own.value));
  step.look_at({&house});
  step.opening =
      fmt::format("In {}, the {} fits only in {}. By {}, each of those means that", house.name,
                  digit_of(position, value), names_of(position, places, "or"), rule_names(position, rules));
  step.tell("{} {}.", step.opening, step.outcome());
  findings.add(std::move(step));
}

}  // namespace

void find_clashes(const Position& position, Findings& findings) {
  std::map<Cell, std::vector<int>> pairs;
  for (int index = 0; index < std::ssize(position.constraints()); ++index) {
    const Constraint& each = position.constraints()[index];
    if (!std::holds_alternative<PairTable>(each.demand) || !Cells::of(each.cells).within(position.open()))
      continue;
    for (const Cell cell : each.cells) pairs[cell].push_back(index);
  }
  for (const auto& [cell, own] : pairs) {
    for_each_value(position.candidates(cell), [&, cell = cell, &own = own](int supposed) {
      const Clashes clashes = clashes_of(position, {cell, supposed}, own);
      ValueSet values = 0;
      for (const auto& each : clashes.by_clues) values |= just(each.first.value);
      for_each_value(values, [&](int value) {
        for (const HouseCells& house : position.houses())
          add_clash(position, findings, {cell, supposed}, clashes, house, value);
      });
    });
  }
}

}  // namespace lens::coach
