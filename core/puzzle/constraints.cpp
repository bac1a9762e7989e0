#include "puzzle/constraints.hpp"

#include <algorithm>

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

}  // namespace

bool Constraint::narrow(std::span<ValueSet> values, int size) const {
  return std::visit([&](const auto& each) { return narrow_to(each, values, size); }, demand) &&
         std::ranges::count(values, ValueSet{0}) == 0;
}

void Constraints::add_distinct(std::vector<Cell> cells, std::optional<int> sum) {
  list_.push_back({rule_, std::move(cells), Distinct{sum}});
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
  list_.push_back({rule_, {first, second}, table});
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
