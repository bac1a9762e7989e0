#include "solve/propagator.hpp"

#include <algorithm>

#include "puzzle/derived_sums.hpp"
#include "puzzle/sums.hpp"

namespace lens {
namespace {

// Longer derived sums cost more time than they save, unless their cells must differ.
constexpr int kMostLooseSumCells = 7;

}  // namespace

Propagator::Propagator(Constraints constraints)
    : constraints_(std::move(constraints)),
      size_(constraints_.shape().size()),
      peers_(constraints_.peers()),
      checks_of_(peers_.size()) {
  for (const House& house : constraints_.houses()) add(Check::Type::kHouse, house.cells);
  for (const Constraint& constraint : constraints_.list()) {
    if (!constraint.keeps_cells_apart()) continue;
    is_impossible_ |= std::ssize(constraint.cells) > size_;
    if (std::ssize(constraint.cells) == size_) add(Check::Type::kHouse, constraint.cells);
  }
  if (is_impossible_) return;

  add_overlaps();
  for (const Constraint& constraint : constraints_.list()) {
    if (std::holds_alternative<PairTable>(constraint.demand))
      add(Check::Type::kPair, constraint.cells).constraint = &constraint;
  }
  for (SummedCage& cage : constraints_.summed_cages()) add_sum(std::move(cage.cells), cage.sum);
  for (const Constraint& constraint : constraints_.list()) {
    if (!std::holds_alternative<Distinct>(constraint.demand) &&
        !std::holds_alternative<PairTable>(constraint.demand))
      add(Check::Type::kOther, constraint.cells).constraint = &constraint;
  }
  add_derived_sums();
}

Propagator::Check& Propagator::add(Check::Type type, std::vector<Cell> cells) {
  const auto index = static_cast<int>(checks_.size());
  for (const Cell cell : cells) {
    std::vector<CheckBits>& words = checks_of_[cell];
    if (words.empty() || words.back().word != index / 64) words.push_back({index / 64, 0});
    words.back().bits |= std::uint64_t{1} << (index % 64);
  }
  const AnyCells set = AnyCells::of(cells);
  return checks_.emplace_back(Check{type, std::move(cells), set});
}

void Propagator::add_sum(std::vector<Cell> cells, int sum) {
  Check& check = add(Check::Type::kSum, std::move(cells));
  check.sum = sum;
  for (const Cell cell : check.list)
    check.all_differ &= (check.cells - AnyCells::of(cell)).within(peers_[cell]);
}

void Propagator::add_derived_sums() {
  for (const DerivedSum& derived : derived_sums(constraints_)) {
    is_impossible_ |= derived.sum <= 0 || !derived.cells.any();
    const auto is_known = [&](const Check& known) {
      return known.type == Check::Type::kSum && known.sum == derived.sum && known.cells == derived.cells;
    };
    const int most_cells = derived.houses.size() == 1 && !derived.is_outside ? size_ : kMostLooseSumCells;
    if (derived.cells.count() <= most_cells && std::ranges::none_of(checks_, is_known))
      add_sum(derived.cells.list(), derived.sum);
  }
}

void Propagator::add_overlaps() {
  for (Check& house : checks_) {
    for (const Check& other : checks_) {
      if (&other == &house || !(house.cells & other.cells).several()) continue;
      Overlap overlap{0, other.cells - house.cells};
      for (int i = 0; i < size_; ++i) overlap.shared |= other.cells.has(house.list[i]) ? 1U << i : 0;
      house.overlaps.push_back(overlap);
    }
  }
}

void Propagator::Narrower::start(Candidates& candidates) {
  candidates_ = candidates.data();
  fixed_ = {};
  std::ranges::fill(unsettled_, 0);
}

void Propagator::Narrower::check_everything() {
  for (std::size_t index = 0; index < propagator_.checks_.size(); ++index)
    unsettled_[index / 64] |= std::uint64_t{1} << (index % 64);
}

bool Propagator::Narrower::keep(Cell cell, ValueSet values) {
  const ValueSet left = candidates_[cell] & values;
  if (left == candidates_[cell]) return true;
  candidates_[cell] = left;
  for (const CheckBits& checks : propagator_.checks_of_[cell]) unsettled_[checks.word] |= checks.bits;
  if (!has_several(left)) fixed_.add(cell);
  return left != 0;
}

bool Propagator::Narrower::remove(const AnyCells& cells, ValueSet values) {
  bool possible = true;
  cells.for_each([&](int cell) {
    if ((candidates_[cell] & values) == 0 || keep(cell, ~values)) return;
    possible = false;
    culprits_.add(cell);
  });
  return possible;
}

bool Propagator::Narrower::settle() {
  if (propagator_.is_impossible_) return false;
  for (;;) {
    while (fixed_.any()) {
      const int cell = fixed_.first();
      fixed_.remove(cell);
      culprits_ = AnyCells::of(cell);
      if (!remove(propagator_.peers_[cell], candidates_[cell])) return false;
    }
    const auto word = std::ranges::find_if(unsettled_, [](std::uint64_t bits) { return bits != 0; });
    if (word == unsettled_.end()) return true;
    const int index = 64 * static_cast<int>(word - unsettled_.begin()) + std::countr_zero(*word);
    *word &= *word - 1;
    const Check& check = propagator_.checks_[index];
    culprits_ = check.cells;
    const bool is_possible = check.type == Check::Type::kHouse  ? settle_house(index)
                             : check.type == Check::Type::kSum  ? settle_sum(index)
                             : check.type == Check::Type::kPair ? settle_pair(index)
                                                                : settle_other(index);
    if (!is_possible) return false;
  }
}

bool Propagator::Narrower::settle_pair(int index) {
  const Check& pair = propagator_.checks_[index];
  const PairTable& table = std::get<PairTable>(pair.constraint->demand);
  return keep(pair.list[1], partners_of(table.seconds_for_first, candidates_[pair.list[0]])) &&
         keep(pair.list[0], partners_of(table.firsts_for_second, candidates_[pair.list[1]]));
}

bool Propagator::Narrower::settle_other(int index) {
  const Constraint& constraint = *propagator_.checks_[index].constraint;
  values_.clear();
  for (const Cell cell : constraint.cells) values_.push_back(candidates_[cell]);
  if (!constraint.narrow(values_, propagator_.size_)) return false;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (!keep(constraint.cells[i], values_[i])) return false;
  }
  return true;
}

// Hidden singles, then values that are locked into an overlap.
bool Propagator::Narrower::settle_house(int index) {
  const Check& house = propagator_.checks_[index];
  std::array<ValueSet, Shape::kMaxSize> open_values{};
  std::uint32_t open = 0;
  ValueSet once = 0;
  ValueSet twice = 0;
  ValueSet placed = 0;
  for (int i = 0; i < propagator_.size_; ++i) {
    const ValueSet values = open_values[i] = candidates_[house.list[i]];
    twice |= once & values;
    once |= values;
    placed |= has_several(values) ? 0 : values;
    open |= has_several(values) ? 1U << i : 0;
  }
  if (once != values_up_to(propagator_.size_)) return false;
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

bool Propagator::Narrower::settle_sum(int index) {
  const Check& cage = propagator_.checks_[index];
  std::array<ValueSet, Shape::kMaxSize> storage{};
  const std::span<ValueSet> values(storage.data(), cage.list.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = candidates_[cage.list[i]];
  std::optional<ValueSet> required = 0;
  if (cage.all_differ) {
    required = narrow_to_combinations(values, propagator_.size_, cage.sum);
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
      seeing = places++ == 0 ? propagator_.peers_[cell] : seeing & propagator_.peers_[cell];
      place = cell;
    }
    possible =
        possible && places > 0 && (places == 1 ? keep(place, just(value)) : remove(seeing, just(value)));
  });
  return possible;
}

}  // namespace lens
