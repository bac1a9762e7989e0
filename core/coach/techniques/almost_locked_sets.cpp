#include <algorithm>

#include "coach/techniques/choose.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// Cells of one house with one candidate more than there are cells: losing any value locks in the others.
struct AlmostLockedSet {
  Cells cells;
  ValueSet values;
  CellsByValue seeing;  // the value's candidates that see all its places in the set
};

// By rising size.
std::vector<AlmostLockedSet> almost_locked_sets(const Position& position, int most_cells) {
  std::vector<AlmostLockedSet> sets;
  for (int count = 1; count <= most_cells; ++count) {
    for (const HouseCells& house : position.houses()) {
      choose(position.candidates_in(house), count, count + 1, [&](std::uint32_t chosen, ValueSet values) {
        const Cells cells = house.cells_at(chosen);
        const auto holds_them = [&](int other) {
          return &position.houses()[other] < &house && cells.within(position.houses()[other].cells);
        };
        if (count == 1 ? house.type != House::Type::kRow : std::ranges::any_of(house.crossing, holds_them))
          return;
        if (std::popcount(values) != count + 1) return;
        AlmostLockedSet& set = sets.emplace_back(AlmostLockedSet{cells, values});
        for_each_value(values, [&](int value) {
          set.seeing[value] = position.seeing_all(cells & position.places(value)) & position.places(value);
        });
      });
    }
  }
  return sets;
}

// With a single cell as one of its sets, ALS-XZ is a wing that is named for its number of values.
std::pair<std::string_view, float> als_kind(int first_count, int second_count) {
  if (first_count == 1 && second_count == 3) return {"WXYZ-Wing", 5.5F};
  if (first_count == 1 && second_count == 4) return {"VWXYZ-Wing", 6.3F};
  if (first_count == 1 && second_count == 5) return {"UVWXYZ-Wing", 6.6F};
  return {"ALS-XZ", 7.5F};
}

void add_als_xz(const Position& position, Findings& findings, const AlmostLockedSet& first,
                const AlmostLockedSet& second) {
  const ValueSet common = first.values & second.values;
  if (!has_several(common) || first.cells.meets(second.cells)) return;
  ValueSet restricted = 0;  // the values that only one of the two sets can hold
  for_each_value(common, [&](int value) {
    if ((second.cells & position.places(value)).within(first.seeing[value])) restricted |= just(value);
  });
  if (restricted == 0) return;
  const Cells both = first.cells | second.cells;
  const bool doubly = has_several(restricted);
  const auto targets_of = [&](int value) {
    const bool alone = doubly && (restricted & just(value)) == 0;
    return (alone ? first.seeing[value] | second.seeing[value] : first.seeing[value] & second.seeing[value]) -
           both;
  };
  ValueSet struck = 0;
  for_each_value(doubly ? first.values | second.values : common & ~restricted,
                 [&](int value) { struck |= targets_of(value).any() ? just(value) : 0; });
  if (struck == 0) return;
  const auto [name, rating] = als_kind(first.cells.count(), second.cells.count());
  if (!findings.wants(rating, both.count())) return;

  Deduction step(position, name, rating, both.count());
  step.show_whole(both);
  for_each_value(restricted, [&](int value) {
    const auto end_in = [&](const AlmostLockedSet& set) {
      return Candidate{(set.cells & position.places(value)).first(), value};
    };
    step.links.push_back({end_in(first), end_in(second), false});
  });
  for_each_value(struck, [&](int value) { step.strike(targets_of(value), just(value)); });
  step.look_around(both);
  const auto holding = [&](const AlmostLockedSet& set) {
    return set.cells.several() ? fmt::format("{} hold all but one of {}", names_of(position, set.cells),
                                             digits_of(position, set.values))
                               : fmt::format("{} is {}", names_of(position, set.cells),
                                             digits_of(position, set.values, "or"));
  };
  step.tell("{}, while {}. The two sets cannot {} {}, so {} all its other digits, which means that {}.",
            holding(first), holding(second), doubly ? "share" : "both hold",
            digits_of(position, restricted, "or"),
            doubly ? "each takes one of those and" : "one of them holds", step.outcome());
  findings.add(std::move(step));
}

void find_set_wings(const Position& position, Findings& findings, int least_cells, int most_cells) {
  const std::vector<AlmostLockedSet> sets = almost_locked_sets(position, most_cells);
  const std::span single_cells(sets.begin(),
                               std::ranges::find_if(sets, &Cells::several, &AlmostLockedSet::cells));
  for (const AlmostLockedSet& set : sets) {
    if (set.cells.count() < least_cells) continue;
    for (const AlmostLockedSet& cell : single_cells) add_als_xz(position, findings, cell, set);
  }
}

}  // namespace

void find_wxyz_wings(const Position& position, Findings& findings) {
  find_set_wings(position, findings, 3, 3);
}

void find_large_wings(const Position& position, Findings& findings) {
  find_set_wings(position, findings, 4, 5);
}

void find_als_xz(const Position& position, Findings& findings) {
  // Larger sets are too many on large grids, and too hard to see on any.
  const std::vector<AlmostLockedSet> sets = almost_locked_sets(position, position.size() > 9 ? 4 : 6);
  for (auto first = sets.begin(); first != sets.end() && findings.wants(7.5F); ++first) {
    for (auto second = first + 1; second != sets.end(); ++second)
      add_als_xz(position, findings, *first, *second);
  }
}

}  // namespace lens::coach
