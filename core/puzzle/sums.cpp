#include "puzzle/sums.hpp"

#include <algorithm>
#include <array>

namespace lens {
namespace {

constexpr int triangle(int size) {
  return size * (size + 1) / 2;
}

using CombinationTable =
    std::array<std::array<std::vector<ValueSet>, triangle(Layout::kMaxSize) + 1>, Layout::kMaxSize + 1>;

CombinationTable tabulate_combinations() {
  CombinationTable table;
  for (ValueSet values = 0; values <= values_up_to(Layout::kMaxSize); ++values) {
    int sum = 0;
    for_each_value(values, [&](int value) { sum += value; });
    table[std::popcount(values)][sum].push_back(values);
  }
  return table;
}

bool regions_touch(const Rules& rules, int first, int second) {
  return std::ranges::any_of(rules.groups[first], [&](int cell) {
    const auto is_second = [&](int other) { return 2 * rules.size + rules.regions[other] == second; };
    return (cell % rules.size > 0 && is_second(cell - 1)) ||
           ((cell + 1) % rules.size > 0 && is_second(cell + 1)) ||
           (cell + rules.size < rules.cell_count() && is_second(cell + rules.size));
  });
}

// Sets of groups without a cell in common, whose total a player would think of taking.
std::vector<std::vector<int>> summable_areas(const Rules& rules) {
  std::vector<std::vector<int>> areas;
  const int size = rules.size;
  for (int group = 0; group < std::ssize(rules.groups); ++group) {
    if (std::ssize(rules.groups[group]) == size) areas.push_back({group});
  }
  const bool regions_are_whole = has_even_regions(rules);
  for (int first = 2 * size; regions_are_whole && first < 3 * size; ++first) {
    for (int second = first + 1; second < 3 * size; ++second) {
      if (regions_touch(rules, first, second)) areas.push_back({first, second});
    }
  }
  for (int count = 2; count <= size; ++count) {
    for (int first = 0; first + count <= 2 * size; ++first) {
      if (first % size + count > size) continue;
      auto& area = areas.emplace_back(count);
      for (int i = 0; i < count; ++i) area[i] = first + i;
    }
  }
  return areas;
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
  if (spare >= 64 || cells.size() > Layout::kMaxSize) return true;
  std::array<std::uint64_t, Layout::kMaxSize + 1> reached{1};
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

std::optional<ValueSet> narrow_to_combinations(std::span<ValueSet> cells, int size, int sum) {
  ValueSet offered = 0;
  ValueSet fixed = 0;
  for (const ValueSet values : cells) {
    offered |= values;
    if (!has_several(values)) fixed |= values;
  }
  ValueSet possible = 0;
  ValueSet required = offered;
  for (const ValueSet combination : combinations(size, static_cast<int>(cells.size()), sum)) {
    if ((combination & ~offered) != 0 || (fixed & ~combination) != 0) continue;
    if (std::ranges::any_of(cells, [&](ValueSet values) { return (values & combination) == 0; })) continue;
    possible |= combination;
    required &= combination;
  }
  for (ValueSet& values : cells) values &= has_several(values) ? possible & ~fixed : possible;
  return narrow_to_sum(cells, sum) ? std::optional(required) : std::nullopt;
}

std::vector<DerivedSum> derived_sums(const Rules& rules) {
  std::vector<std::pair<AnyCells, int>> cages;
  AnyCells caged;
  for (const Cage& cage : rules.cages) {
    const AnyCells cells = AnyCells::of(cage.cells);
    if (cage.sum == 0 || cells.meets(caged)) continue;
    cages.emplace_back(cells, cage.sum);
    caged |= cells;
  }
  if (cages.empty()) return {};
  std::vector<AnyCells> groups;
  groups.reserve(rules.groups.size());
  for (const auto& group : rules.groups) groups.push_back(AnyCells::of(group));

  std::vector<DerivedSum> sums;
  for (std::vector<int>& area : summable_areas(rules)) {
    AnyCells whole;
    for (const int group : area) whole |= groups[group];
    DerivedSum inside{whole, triangle(rules.size) * static_cast<int>(area.size())};
    DerivedSum outside{{}, -inside.sum, true};
    for (const auto& [cells, sum] : cages) {
      if (!cells.meets(whole)) continue;
      outside.cells |= cells - whole;
      outside.sum += sum;
      if (!cells.within(whole)) continue;
      inside.cells = inside.cells - cells;
      inside.sum -= sum;
    }
    if (whole.within(caged) && outside.cells.any()) sums.emplace_back(std::move(outside)).groups = area;
    if (inside.cells != whole && (inside.cells.any() || inside.sum != 0))
      sums.emplace_back(std::move(inside)).groups = std::move(area);
  }
  return sums;
}

}  // namespace lens
