#include "puzzle/constraints.hpp"

#include <algorithm>
#include <map>

#include "puzzle/sums.hpp"
#include "puzzle/weighted_sum.hpp"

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

bool narrow_to(const WeightedSum& sum, std::span<ValueSet> values, int size) {
  if (sum.group_sizes.size() == 1 && sum.weights[0] == 1) return narrow_to(Distinct{sum.total}, values, size);
  return narrow_to_weighted_sum(values, sum);
}

// Takes the largest group of cells that differ first.
void form_groups(std::vector<Cell>& cells, WeightedSum& sum, const std::vector<AnyCells>& peers) {
  std::vector<Constraints::Term> left;
  left.reserve(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) left.push_back({cells[i], sum.weights[i]});
  cells.clear();
  sum = {.total = sum.total};
  while (!left.empty()) {
    AnyCells largest;
    int weight = 0;
    for (const Constraints::Term seed : left) {
      AnyCells group = AnyCells::of(seed.cell);
      for (const Constraints::Term term : left) {
        if (term.weight == seed.weight && group.within(peers[term.cell])) group.add(term.cell);
      }
      if (group.count() <= largest.count()) continue;
      largest = group;
      weight = seed.weight;
    }
    largest.for_each([&](Cell cell) { cells.push_back(cell); });
    sum.weights.resize(cells.size(), weight);
    sum.group_sizes.push_back(largest.count());
    std::erase_if(left, [&](Constraints::Term term) { return largest.has(term.cell); });
  }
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

bool narrow_to(const Paths& paths, std::span<ValueSet> values, int /*size*/) {
  narrow_to_paths(values, paths);
  return true;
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

void Constraint::note_peers(const std::vector<AnyCells>& peers) {
  if (auto* sum = std::get_if<WeightedSum>(&demand)) form_groups(cells, *sum, peers);
  auto* table = std::get_if<PairTable>(&demand);
  for (int value = 1; table != nullptr && peers[cells[0]].has(cells[1]) && value <= Shape::kMaxSize;
       ++value) {
    table->seconds_for_first[value - 1] &= ~just(value);
    table->firsts_for_second[value - 1] &= ~just(value);
  }
}

void Constraints::finish() {
  unknowns_.finish();
  peers_.assign(shape_.cell_count(), {});
  const auto link = [&](const std::vector<Cell>& cells) {
    const AnyCells all = AnyCells::of(cells);
    for (const Cell cell : cells) peers_[cell] |= all;
  };
  for (const House& house : houses_) link(house.cells);
  std::ranges::for_each(shape_.short_houses(), link);
  for (const Constraint& constraint : list_) {
    if (constraint.keeps_cells_apart()) link(constraint.cells);
  }
  for (Cell cell = 0; cell < shape_.cell_count(); ++cell) peers_[cell].remove(cell);
  for (Constraint& constraint : list_) constraint.note_peers(peers_);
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

void Constraints::add_automaton(std::vector<Cell> cells, const Automaton& automaton) {
  Paths paths = paths_of(automaton, static_cast<int>(cells.size()), shape_.size());
  add(std::move(cells), std::move(paths));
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

void Constraints::add_pair_of_counts(Cell first, Cell second,
                                     const std::function<bool(double, double)>& allows) {
  const Valuation& valuation = unknowns_.valuation();
  if (!has_modifiers())
    return add_pair(first, second,
                    [&](int a, int b) { return allows(valuation.count_of(a), valuation.count_of(b)); });
  const std::vector<double> counts = valuation.counts(shape_.size());
  const Variable one = unknowns_.count_of(first);
  unknowns_.require_pair(one, unknowns_.count_of(second),
                         [&](int a, int b) { return allows(counts[a - 1], counts[b - 1]); });
}

void Constraints::add_sum_of_counts(const std::vector<Term>& terms, int total) {
  const Valuation& valuation = unknowns_.valuation();
  if (!has_modifiers()) {
    for (const Term term : terms) total += term.weight * (1 - valuation.lowest_digit);
    return add_sum(terms, total);
  }
  constexpr int kHalves = 2;
  Unknowns::Sum sum{.total = kHalves * total};
  for (const Term term : terms) {
    std::vector<int> amounts;
    for (const double count : valuation.counts(shape_.size()))
      amounts.push_back(static_cast<int>(kHalves * term.weight * count));
    sum.terms.emplace_back(unknowns_.count_of(term.cell), std::move(amounts));
  }
  unknowns_.require_sum(std::move(sum));
}

std::vector<SummedCage> Constraints::summed_cages() const {
  std::vector<SummedCage> cages;
  for (const Constraint& constraint : list_) {
    const auto* distinct = std::get_if<Distinct>(&constraint.demand);
    if (distinct != nullptr && distinct->sum)
      cages.push_back(
          {constraint.rule, constraint.cells, *distinct->sum, static_cast<int>(&constraint - list_.data())});
  }
  return cages;
}

bool narrow_by(std::span<const Constraint> constraints, std::span<ValueSet> values, int size) {
  thread_local std::vector<ValueSet> own;  // saves the coach an allocation for every clue that it looks at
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
