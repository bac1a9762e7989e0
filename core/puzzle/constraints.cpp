#include "puzzle/constraints.hpp"

#include <algorithm>
#include <map>

#include "puzzle/sums.hpp"

namespace lens {
namespace {

bool narrow_to(const Distinct& distinct, std::span<ValueSet> values, int size) {
  ValueSet fixed = 0;
  for (const ValueSet each : values) {
    if (has_several(each)) continue;
    if ((fixed & each) != 0) return false;
    fixed |= each;
  }
  for (ValueSet& each : values) each &= has_several(each) ? ~fixed : each;
  return !distinct.sum || narrow_to_combinations(values, size, *distinct.sum);
}

bool narrow_to(const PairTable& table, std::span<ValueSet> values, int /*size*/) {
  values[1] &= partners_of(table.seconds_for_first, values[0]);
  values[0] &= partners_of(table.firsts_for_second, values[1]);
  return true;
}

bool narrow_to(const Limit& limit, std::span<ValueSet> values, int /*size*/) {
  values[0] &= limit.values;
  return true;
}

bool narrow_to(const WeightedSum& sum, std::span<ValueSet> values, int /*size*/) {
  return narrow_to_weighted_sum(values, sum.weights, sum.total);
}

bool narrow_to(const OneOfSets& choice, std::span<ValueSet> values, int size) {
  if (!narrow_to(Distinct{}, values, size)) return false;
  narrow_to_sets(values, choice.sets);
  return true;
}

bool narrow_to(const Contains& contains, std::span<ValueSet> values, int /*size*/) {
  ValueSet wanted = 0;
  for (const int value : contains.values) wanted |= just(value);
  const auto able = std::ranges::count_if(values, [&](ValueSet each) { return (each & wanted) != 0; });
  if (able < std::ssize(contains.values)) return false;
  for (ValueSet& each : values) {
    if (able == std::ssize(contains.values) && (each & wanted) != 0) each &= wanted;
  }
  return std::ranges::all_of(contains.values, [&](int value) {
    const auto places =
        std::ranges::count_if(values, [&](ValueSet each) { return (each & just(value)) != 0; });
    const auto needed = std::ranges::count(contains.values, value);
    for (ValueSet& each : values) {
      if (places == needed && (each & just(value)) != 0) each = just(value);
    }
    return places >= needed;
  });
}

bool narrow_to(const Filter& filter, std::span<ValueSet> values, int /*size*/) {
  return filter.narrow(values);
}

}  // namespace

bool Constraint::narrow(std::span<ValueSet> values, int size) const {
  return std::ranges::count(values, ValueSet{0}) == 0 &&
         std::visit([&](const auto& each) { return narrow_to(each, values, size); }, demand) &&
         std::ranges::count(values, ValueSet{0}) == 0;
}

void Constraints::add(std::vector<Cell> cells, Demand demand) {
  Constraint& constraint = list_.emplace_back();
  constraint.rule = rule_;
  constraint.cells = std::move(cells);
  constraint.demand = std::move(demand);
}

void Constraints::add_distinct(std::vector<Cell> cells, std::optional<int> sum) {
  add(std::move(cells), Distinct{sum});
}

void Constraints::add_pair(Cell first, Cell second, const std::function<bool(int, int)>& allows) {
  PairTable table;
  for (int a = 1; a <= shape_.size(); ++a) {
    for (int b = 1; b <= shape_.size(); ++b) {
      if (!allows(a, b)) continue;
      table.seconds_for_first[a - 1] |= just(b);
      table.firsts_for_second[b - 1] |= just(a);
    }
  }
  add({first, second}, table);
}

void Constraints::add_sum(const std::vector<Term>& terms, int total) {
  std::map<Cell, int> weights;
  for (const Term term : terms) weights[term.cell] += term.weight;
  std::vector<Cell> cells;
  WeightedSum sum{.total = total};
  for (const auto& [cell, weight] : weights) {
    if (weight == 0) continue;
    cells.push_back(cell);
    sum.weights.push_back(weight);
  }
  if (!cells.empty()) return add(std::move(cells), std::move(sum));
  if (total != 0) add({0}, Limit{});
}

std::vector<SummedCage> Constraints::summed_cages() const {
  std::vector<SummedCage> cages;
  for (const Constraint& constraint : list_) {
    const auto* distinct = std::get_if<Distinct>(&constraint.demand);
    if (distinct != nullptr && distinct->sum)
      cages.push_back({constraint.rule, constraint.cells, *distinct->sum});
  }
  return cages;
}

bool narrow_by(std::span<const Constraint> constraints, std::span<ValueSet> values, int size) {
  std::vector<ValueSet> own;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const Constraint& constraint : constraints) {
      own.clear();
      for (const Cell cell : constraint.cells) own.push_back(values[cell]);
      if (!constraint.narrow(own, size)) return false;
      for (std::size_t i = 0; i < own.size(); ++i) {
        ValueSet& left = values[constraint.cells[i]];
        has_changed |= (left & ~own[i]) != 0;
        left &= own[i];
      }
    }
  }
  return true;
}

}  // namespace lens
