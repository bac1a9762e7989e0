#include "coach/tally/part.hpp"

#include <algorithm>

#include "coach/techniques/ways.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

Least nothing_yet(const Part& part) {
  Least least;
  least.with.resize(part.terms.size());
  for (auto& by_value : least.with) by_value.fill(Least::kNever);
  return least;
}

void note(Least& least, std::size_t term, int value, int total) {
  least.with[term][value - 1] = std::min(least.with[term][value - 1], total);
  least.total = std::min(least.total, total);
}

// The cells take their digits in order, so a set of digits also tells how many cells are filled.
Least least_of_different(const Part& part, Measure measure, const Options& options, int size) {
  const auto count = static_cast<int>(part.terms.size());
  std::vector<int> before(std::size_t{1} << size, Least::kNever);
  std::vector<int> after = before;
  const auto for_each_choice = [&](ValueSet used, const auto& visit) {
    const int index = std::popcount(used);
    if (index >= count || before[used] == Least::kNever) return;
    const auto [cell, weight] = part.terms[index];
    for_each_value(options[cell] & ~used, [&](int value) { visit(value, weight * measure.of(value)); });
  };
  before[0] = 0;
  for (ValueSet used = 0; used < before.size(); ++used) {
    for_each_choice(used, [&](int value, int amount) {
      before[used | just(value)] = std::min(before[used | just(value)], before[used] + amount);
    });
  }
  Least least = nothing_yet(part);
  for (auto used = static_cast<ValueSet>(before.size()); used-- > 0;) {
    if (std::popcount(used) == count) after[used] = 0;
    for_each_choice(used, [&](int value, int amount) {
      const int rest = after[used | just(value)];
      if (rest == Least::kNever) return;
      after[used] = std::min(after[used], amount + rest);
      note(least, std::popcount(used), value, before[used] + amount + rest);
    });
  }
  return least;
}

// The terms are all the empty cells of the constraint, and have one weight.
Least least_of_sets(const Position& position, const Part& part, Measure measure, const Options& options) {
  const Constraint& constraint = part.by[0];
  ValueSet placed = 0;
  for (const Cell cell : constraint.cells) placed |= position.open().has(cell) ? 0 : options[cell];
  Least least = nothing_yet(part);
  for (const ValueSet set : digit_sets_of(constraint, position.size())) {
    const ValueSet rest = set & ~placed;
    if ((set & placed) != placed) continue;
    Options within = options;
    for (const auto& term : part.terms) within[term.cell] &= rest;
    const Least own = least_of_different(part, measure, within, position.size());
    for (std::size_t term = 0; term < part.terms.size(); ++term)
      for_each_value(rest, [&](int value) { note(least, term, value, own.with[term][value - 1]); });
  }
  return least;
}

Least least_of_ways(const Part& part, Measure measure, const Ways& ways) {
  std::vector<std::size_t> places;
  places.reserve(part.terms.size());
  for (const auto& term : part.terms)
    places.push_back(std::ranges::find(part.filled, term.cell) - part.filled.begin());
  Least least = nothing_yet(part);
  for (const Way& way : ways) {
    int total = 0;
    for (std::size_t term = 0; term < places.size(); ++term)
      total += part.terms[term].weight * measure.of(way[places[term]]);
    for (std::size_t term = 0; term < places.size(); ++term) note(least, term, way[places[term]], total);
  }
  return least;
}

}  // namespace

std::span<const ValueSet> digit_sets_of(const Constraint& constraint, int size) {
  if (const auto* choice = std::get_if<OneOfSets>(&constraint.demand)) return choice->sets;
  const auto* cage = std::get_if<Distinct>(&constraint.demand);
  if (cage == nullptr || !cage->sum) return {};
  return combinations(size, static_cast<int>(constraint.cells.size()), *cage->sum);
}

std::optional<Least> least_of(const Position& position, const Part& part, Measure measure,
                              const Options& options) {
  if (part.clue == nullptr) return least_of_different(part, measure, options, position.size());
  if (part.filled.empty()) return least_of_sets(position, part, measure, options);
  const std::shared_ptr<const Ways> ways = ways_to_fill(position, part.by, part.filled, options);
  return ways ? std::optional(least_of_ways(part, measure, *ways)) : std::nullopt;
}

}  // namespace lens::coach
