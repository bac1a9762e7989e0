#include "solve/constraints.hpp"

#include <algorithm>

#include "puzzle/sums.hpp"

namespace lens {
namespace {

// Longer derived sums cost more time than they save, unless their cells must differ.
constexpr int kMostLooseSumCells = 7;

}  // namespace

Constraints::Constraints(const Rules& rules)
    : size_(rules.size), peers_(rules.cell_count()), constraints_of_(rules.cell_count()) {
  const auto link = [&](const std::vector<int>& group) {
    const AnyCells cells = AnyCells::of(group);
    for (const int cell : group) peers_[cell] |= cells - AnyCells::of(cell);
    is_impossible_ |= std::ssize(group) > size_;
  };
  for (const auto& group : rules.groups) link(group);
  for (const Cage& cage : rules.cages) link(cage.cells);
  if (is_impossible_) return;

  for (const auto& group : rules.groups) {
    if (std::ssize(group) == size_) add(AnyCells::of(group), 0);
  }
  add_overlaps();
  for (const Cage& cage : rules.cages) {
    if (cage.sum != 0) add(AnyCells::of(cage.cells), cage.sum);
  }
  for (const DerivedSum& derived : derived_sums(rules)) {
    is_impossible_ |= derived.sum <= 0 || !derived.cells.any();
    const auto is_known = [&](const Constraint& known) {
      return known.cells == derived.cells && known.sum == derived.sum;
    };
    const int most_cells = derived.groups.size() == 1 && !derived.is_outside ? size_ : kMostLooseSumCells;
    if (derived.cells.count() <= most_cells && std::ranges::none_of(constraints_, is_known))
      add(derived.cells, derived.sum);
  }
}

void Constraints::add(const AnyCells& cells, int sum) {
  // The houses and the cages always fit; what follows from them can be done without.
  if (constraints_.size() == kMaxConstraints) return;
  Constraint constraint{cells, cells.list(), sum};
  for (const int cell : constraint.list) {
    constraints_of_[cell].add(static_cast<int>(constraints_.size()));
    constraint.all_differ &= (cells - AnyCells::of(cell)).within(peers_[cell]);
  }
  constraints_.push_back(std::move(constraint));
}

void Constraints::add_overlaps() {
  for (Constraint& house : constraints_) {
    for (const Constraint& other : constraints_) {
      if (&other == &house || !(house.cells & other.cells).several()) continue;
      Overlap overlap{0, other.cells - house.cells};
      for (int i = 0; i < size_; ++i) overlap.shared |= other.cells.has(house.list[i]) ? 1U << i : 0;
      house.overlaps.push_back(overlap);
    }
  }
}

void Constraints::Narrowing::check_everything() {
  for (int index = 0; index < std::ssize(constraints_.constraints_); ++index) unsettled_.add(index);
}

bool Constraints::Narrowing::keep(int cell, ValueSet values) {
  const ValueSet left = candidates_[cell] & values;
  if (left == candidates_[cell]) return true;
  candidates_[cell] = left;
  unsettled_ |= constraints_.constraints_of_[cell];
  if (!has_several(left)) fixed_.add(cell);
  return left != 0;
}

bool Constraints::Narrowing::remove(const AnyCells& cells, ValueSet values) {
  bool possible = true;
  cells.for_each([&](int cell) {
    if ((candidates_[cell] & values) == 0 || keep(cell, ~values)) return;
    possible = false;
    culprits_.add(cell);
  });
  return possible;
}

bool Constraints::Narrowing::settle() {
  if (constraints_.is_impossible_) return false;
  for (;;) {
    while (fixed_.any()) {
      const int cell = fixed_.first();
      fixed_.remove(cell);
      culprits_ = AnyCells::of(cell);
      if (!remove(constraints_.peers_[cell], candidates_[cell])) return false;
    }
    if (!unsettled_.any()) return true;
    const int index = unsettled_.first();
    unsettled_.remove(index);
    culprits_ = constraints_.constraints_[index].cells;
    if (!(constraints_.constraints_[index].sum == 0 ? settle_house(index) : settle_sum(index))) return false;
  }
}

// Hidden singles, then values that are locked into an overlap.
bool Constraints::Narrowing::settle_house(int index) {
  const Constraint& house = constraints_.constraints_[index];
  std::array<ValueSet, Layout::kMaxSize> open_values{};
  std::uint32_t open = 0;
  ValueSet once = 0;
  ValueSet twice = 0;
  ValueSet placed = 0;
  for (int i = 0; i < constraints_.size_; ++i) {
    const ValueSet values = open_values[i] = candidates_[house.list[i]];
    twice |= once & values;
    once |= values;
    placed |= has_several(values) ? 0 : values;
    open |= has_several(values) ? 1U << i : 0;
  }
  if (once != values_up_to(constraints_.size_)) return false;
  if (const ValueSet hidden = once & ~twice & ~placed; hidden != 0) {
    return std::ranges::all_of(house.list, [&](int cell) {
      const ValueSet values = candidates_[cell] & hidden;
      return values == 0 || (!has_several(values) && keep(cell, values));
    });
  }
  return std::ranges::all_of(house.overlaps, [&](const Overlap& overlap) {
    if (!has_several(open & overlap.shared)) return true;
    ValueSet locked = twice;
    for (std::uint32_t rest = open & ~overlap.shared; rest != 0; rest &= rest - 1)
      locked &= ~open_values[std::countr_zero(rest)];
    return locked == 0 || remove(overlap.beyond, locked);
  });
}

bool Constraints::Narrowing::settle_sum(int index) {
  const Constraint& cage = constraints_.constraints_[index];
  std::array<ValueSet, Layout::kMaxSize> storage{};
  const std::span<ValueSet> values(storage.data(), cage.list.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = candidates_[cage.list[i]];
  std::optional<ValueSet> required = 0;
  if (cage.all_differ) {
    required = narrow_to_combinations(values, constraints_.size_, cage.sum);
  } else if (!narrow_to_sum(values, cage.sum)) {
    return false;
  }
  if (!required) return false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    keep(cage.list[i], values[i]);
    if (!has_several(values[i])) *required &= ~values[i];
  }
  // A value that the cage needs is lost to every cell that sees all its places there.
  bool possible = true;
  for_each_value(*required, [&](int value) {
    AnyCells seeing;
    int places = 0;
    int place = 0;
    for (const int cell : cage.list) {
      if ((candidates_[cell] & just(value)) == 0) continue;
      seeing = places++ == 0 ? constraints_.peers_[cell] : seeing & constraints_.peers_[cell];
      place = cell;
    }
    possible =
        possible && places > 0 && (places == 1 ? keep(place, just(value)) : remove(seeing, just(value)));
  });
  return possible;
}

}  // namespace lens
