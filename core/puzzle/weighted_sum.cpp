#include "puzzle/weighted_sum.hpp"

#include <algorithm>

namespace lens {
namespace {

// The lowest and the highest different values that the open cells of a group can take between them.
struct Extremes {
  ValueSet lows = 0;
  ValueSet highs = 0;
  int least = 0;  // both with the decided cells
  int most = 0;
};

std::optional<Extremes> extremes_of(std::span<const ValueSet> group) {
  Extremes extremes;
  ValueSet fixed = 0;
  for (const ValueSet values : group) {
    if (has_several(values)) continue;
    if ((fixed & values) != 0) return std::nullopt;
    fixed |= values;
  }
  for (const ValueSet values : group) {
    const ValueSet taken = has_several(values) ? fixed : fixed & ~values;
    const ValueSet from_lowest = ~(taken | extremes.lows | values_up_to(lowest_value(values) - 1));
    const ValueSet to_highest = values_up_to(highest_value(values)) & ~(taken | extremes.highs);
    if (to_highest == 0 || lowest_value(from_lowest) > Shape::kMaxSize) return std::nullopt;
    extremes.least += lowest_value(from_lowest);
    extremes.most += highest_value(to_highest);
    extremes.lows |= just(lowest_value(from_lowest)) & ~fixed;
    extremes.highs |= just(highest_value(to_highest)) & ~fixed;
  }
  return extremes;
}

// A value of a group is no further from one of its extremes than the whole sum has room to spare.
bool narrow_to_group_bounds(std::span<ValueSet> cells, const WeightedSum& sum) {
  int above_least = sum.total;
  int below_most = -sum.total;
  for (std::size_t first = 0; const int count : sum.group_sizes) {
    const std::optional<Extremes> extremes = extremes_of(cells.subspan(first, count));
    if (!extremes) return false;
    const int weight = sum.weights[first];
    above_least -= weight * (weight > 0 ? extremes->least : extremes->most);
    below_most += weight * (weight > 0 ? extremes->most : extremes->least);
    first += count;
  }
  if (above_least < 0 || below_most < 0) return false;

  for (std::size_t first = 0; const int count : sum.group_sizes) {
    const std::span<ValueSet> group = cells.subspan(first, count);
    const int weight = sum.weights[first];
    const int rise = std::min((weight > 0 ? above_least : below_most) / std::abs(weight), Shape::kMaxSize);
    const int fall = std::min((weight > 0 ? below_most : above_least) / std::abs(weight), Shape::kMaxSize);
    Extremes reach = *extremes_of(group);
    for (int step = 0; step < rise; ++step) reach.lows |= reach.lows << 1;
    for (int step = 0; step < fall; ++step) reach.highs |= reach.highs >> 1;
    for (ValueSet& values : group) values &= has_several(values) ? reach.lows & reach.highs : values;
    first += count;
  }
  return std::ranges::count(cells, ValueSet{0}) == 0;
}

// As if digits could repeat anywhere.
bool narrow_to_reachable_sums(std::span<ValueSet> cells, std::span<const int> weights, int sum) {
  const auto least_of = [&](std::size_t i) {
    return weights[i] * (weights[i] > 0 ? lowest_value(cells[i]) : highest_value(cells[i]));
  };
  int spare = sum;  // above the least that the cells can make
  int range = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    spare -= least_of(i);
    range += std::abs(weights[i]) * (highest_value(cells[i]) - lowest_value(cells[i]));
  }
  if (spare < 0 || spare > range) return false;

  // Sums are bits of a word. Where they do not fit into one, only the bounds are used.
  constexpr std::size_t kMostCells = 24;
  const bool is_exact = spare < 64 && cells.size() <= kMostCells;
  std::array<std::uint64_t, kMostCells + 1> reached{1};
  for (std::size_t i = 0; is_exact && i < cells.size(); ++i) {
    for_each_value(cells[i], [&](int value) {
      if (const int step = weights[i] * value - least_of(i); step <= spare)
        reached[i + 1] |= reached[i] << step;
    });
  }
  std::uint64_t wanted = is_exact ? std::uint64_t{1} << spare : 0;
  for (std::size_t i = cells.size(); i-- > 0;) {
    const int least = least_of(i);
    const int others = range - std::abs(weights[i]) * (highest_value(cells[i]) - lowest_value(cells[i]));
    std::uint64_t wanted_before = 0;
    for_each_value(cells[i], [&](int value) {
      const int step = weights[i] * value - least;
      const bool is_within = step <= spare && spare - step <= others;
      const std::uint64_t rests = is_exact && is_within ? (wanted >> step) & reached[i] : 0;
      if (is_exact ? rests == 0 : !is_within) cells[i] &= ~just(value);
      wanted_before |= rests;
    });
    if (cells[i] == 0) return false;
    wanted = wanted_before;
  }
  return true;
}

// Tries every filling, if at most three cells are open.
bool narrow_to_fillings(std::span<ValueSet> cells, const WeightedSum& sum) {
  struct Open {
    ValueSet* values = nullptr;
    int weight = 0;
    std::size_t group = 0;
    ValueSet used = 0;
  };
  std::array<Open, 3> open{};
  std::size_t count = 0;
  int rest = sum.total;
  for (std::size_t group = 0, i = 0; group < sum.group_sizes.size(); ++group) {
    ValueSet fixed = 0;
    for (const ValueSet values : cells.subspan(i, sum.group_sizes[group]))
      fixed |= has_several(values) ? 0 : values;
    for (const std::size_t end = i + sum.group_sizes[group]; i < end; ++i) {
      if (!has_several(cells[i])) {
        rest -= sum.weights[i] * lowest_value(cells[i]);
        continue;
      }
      if (count == open.size()) return true;
      cells[i] &= ~fixed;
      open[count++] = {&cells[i], sum.weights[i], group};
    }
  }
  if (count < 2) return true;

  Open& a = open[0];
  Open& b = open[1];
  Open& c = open[2];
  for_each_value(count == 3 ? *c.values : 1, [&](int z) {
    const auto beside_c = [&](const Open& other) {
      return *other.values & ~(count == 3 && other.group == c.group ? just(z) : 0);
    };
    for_each_value(beside_c(b), [&](int y) {
      const int share = rest - c.weight * z - b.weight * y;
      const int x = share / a.weight;
      if (x * a.weight != share || x < 1 || x > Shape::kMaxSize || (beside_c(a) & just(x)) == 0 ||
          (x == y && a.group == b.group))
        return;
      a.used |= just(x);
      b.used |= just(y);
      c.used |= just(z);
    });
  });
  for (const Open& each : std::span(open).first(count)) *each.values = each.used;
  return a.used != 0;
}

}  // namespace

bool narrow_to_weighted_sum(std::span<ValueSet> cells, const WeightedSum& sum) {
  return narrow_to_group_bounds(cells, sum) && narrow_to_reachable_sums(cells, sum.weights, sum.total) &&
         narrow_to_fillings(cells, sum);
}

}  // namespace lens
