#include "puzzle/sums.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "puzzle/shape.hpp"

namespace lens {
namespace {

using CombinationTable =
    std::array<std::array<std::vector<ValueSet>, triangle(Shape::kMaxSize) + 1>, Shape::kMaxSize + 1>;

CombinationTable tabulate_combinations() {
  CombinationTable table;
  for (ValueSet values = 0; values <= values_up_to(Shape::kMaxSize); ++values) {
    int sum = 0;
    for_each_value(values, [&](int value) { sum += value; });
    table[std::popcount(values)][sum].push_back(values);
  }
  return table;
}

}  // namespace

std::span<const ValueSet> combinations(int size, int count, int sum) {
  static const CombinationTable table = tabulate_combinations();
  if (count > size || sum < 0 || sum > triangle(size)) return {};
  const std::vector<ValueSet>& all = table[count][sum];
  return {all.begin(), std::ranges::upper_bound(all, values_up_to(size))};
}

bool narrow_to_sum(std::span<ValueSet> cells, int sum) {
  // Sums are bits of a word, counted from the least that the cells can make.
  int spare = sum;
  for (const ValueSet values : cells) {
    if (values == 0) return false;
    spare -= lowest_value(values);
  }
  if (spare < 0) return false;
  if (spare >= 64 || cells.size() > Shape::kMaxSize) return true;
  std::array<std::uint64_t, Shape::kMaxSize + 1> reached{1};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for_each_value(cells[i],
                   [&](int value) { reached[i + 1] |= reached[i] << (value - lowest_value(cells[i])); });
  }
  std::uint64_t wanted = std::uint64_t{1} << spare;
  if ((reached[cells.size()] & wanted) == 0) return false;
  for (std::size_t i = cells.size(); i-- > 0;) {
    const int least = lowest_value(cells[i]);
    std::uint64_t wanted_before = 0;
    for_each_value(cells[i], [&](int value) {
      const std::uint64_t rests = (wanted >> (value - least)) & reached[i];
      if (rests == 0) cells[i] &= ~just(value);
      wanted_before |= rests;
    });
    wanted = wanted_before;
  }
  return true;
}

ValueSet narrow_to_sets(std::span<ValueSet> cells, std::span<const ValueSet> sets) {
  ValueSet offered = 0;
  ValueSet fixed = 0;
  for (const ValueSet values : cells) {
    offered |= values;
    if (!has_several(values)) fixed |= values;
  }
  ValueSet possible = 0;
  ValueSet required = offered;
  for (const ValueSet combination : sets) {
    if ((combination & ~offered) != 0 || (fixed & ~combination) != 0) continue;
    if (std::ranges::any_of(cells, [&](ValueSet values) { return (values & combination) == 0; })) continue;
    possible |= combination;
    required &= combination;
  }
  for (ValueSet& values : cells) values &= has_several(values) ? possible & ~fixed : possible;
  return required;
}

std::optional<ValueSet> narrow_to_combinations(std::span<ValueSet> cells, int size, int sum) {
  const ValueSet required = narrow_to_sets(cells, combinations(size, static_cast<int>(cells.size()), sum));
  return narrow_to_sum(cells, sum) ? std::optional(required) : std::nullopt;
}

}  // namespace lens
