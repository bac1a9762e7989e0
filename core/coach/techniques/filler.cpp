#include "coach/techniques/filler.hpp"

#include <algorithm>

namespace lens::coach {

Constraint every_digit_in(const HouseCells& house) {
  Constraint constraint;
  constraint.cells = house.list;
  constraint.demand.emplace<OneOfSets>().sets = {values_up_to(static_cast<int>(house.list.size()))};
  return constraint;
}

Filler::Filler(const Position& position, std::span<const Constraint> constraints, const Cells& cells,
               const Options& options, int tries)
    : position_(position),
      constraints_(constraints),
      open_((cells & position.open()).list()),
      values_(options),
      tries_left_(tries) {
  for (std::size_t i = 0; i < open_.size(); ++i) first_[i] = options[open_[i]];
}

ValueSet Filler::usable(Cell cell) {
  const auto index = std::ranges::find(open_, cell) - open_.begin();
  ValueSet used = 0;
  for_each_value(first_[index], [&](int value) {
    const auto has_it = [&](const Filling& filling) { return filling[index] == just(value); };
    if (std::ranges::any_of(found_, has_it) || can_fill(Cells::of(cell), just(value))) used |= just(value);
  });
  return used;
}

bool Filler::can_spare(const Cells& cells, int value) {
  const auto spares_it = [&](const Filling& filling) {
    for (std::size_t i = 0; i < open_.size(); ++i) {
      if (filling[i] == just(value) && cells.has(open_[i])) return false;
    }
    return true;
  };
  return std::ranges::any_of(found_, spares_it) || can_fill(cells, ~just(value));
}

std::vector<Filler::Filling> Filler::all(std::size_t most) && {
  found_.clear();
  goes_on_up_to_ = most;
  if (can_fill()) found_.clear();
  return std::move(found_);
}

bool Filler::can_fill(const Cells& limited, ValueSet allowed) {
  for (std::size_t i = 0; i < open_.size(); ++i) {
    values_[open_[i]] = first_[i] & (limited.has(open_[i]) ? allowed : first_[i]);
    if (values_[open_[i]] == 0) return false;
  }
  return fill(0);
}

bool Filler::fill(unsigned decided) {
  if (--tries_left_ < 0) return true;
  if (!narrow_by(constraints_, values_, position_.size())) return false;
  Filling before{};
  std::optional<std::size_t> next;
  for (std::size_t i = 0; i < open_.size(); ++i) {
    before[i] = values_[open_[i]];
    if ((decided >> i & 1U) == 0 && (!next || std::popcount(before[i]) < std::popcount(before[*next])))
      next = i;
  }
  if (!next) {
    found_.push_back(before);
    return found_.size() > goes_on_up_to_;
  }
  const Cells& peers = position_.peers(open_[*next]);
  for (ValueSet left = before[*next]; left != 0; left &= left - 1) {
    const ValueSet guess = just(lowest_value(left));
    bool is_possible = true;
    for (std::size_t i = 0; i < open_.size(); ++i) {
      values_[open_[i]] = i == *next ? guess : peers.has(open_[i]) ? before[i] & ~guess : before[i];
      is_possible &= values_[open_[i]] != 0;
    }
    if (is_possible && fill(decided | 1U << *next)) return true;
  }
  return false;
}

}  // namespace lens::coach
