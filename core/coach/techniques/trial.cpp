#include "coach/techniques/trial.hpp"

namespace lens::coach {

Trial::Trial(const Position& position)
    : position_(position),
      partners_(position.layout().cell_count()),
      candidates_(partners_.size()),
      removed_by_(partners_.size()) {
  for (const Constraint& constraint : position.constraints()) {
    const auto* table = std::get_if<PairTable>(&constraint.demand);
    if (table == nullptr) continue;
    partners_[constraint.cells[0]].push_back({constraint.cells[1], &table->seconds_for_first});
    partners_[constraint.cells[1]].push_back({constraint.cells[0], &table->firsts_for_second});
  }
}

bool Trial::refutes(Candidate supposed, ValueSet followed) {
  followed_ = followed;
  board_ = position_.board();
  for (int cell = 0; cell < std::ssize(candidates_); ++cell) candidates_[cell] = position_.candidates(cell);
  for (int value = 1; value <= position_.size(); ++value) places_[value] = position_.places(value);
  queued_ = {};
  changed_ = 0;
  trail_.clear();
  queue({Cause::kSupposed, supposed});
  for (int index = 0; index < std::ssize(trail_); ++index) {
    if (!place(index) || !queue_houses() || !queue_cages()) return true;
  }
  return false;
}

void Trial::queue(const Cause& cause) {
  Cells& queued = queued_[cause.candidate.value];
  if (queued.has(cause.candidate.cell) || (followed_ & just(cause.candidate.value)) == 0) return;
  queued.add(cause.candidate.cell);
  trail_.push_back(cause);
}

bool Trial::fail(const Cause& cause) {
  trail_.push_back(cause);
  return false;
}

// A queued candidate is still there: losing it would have emptied its cell, house or cage and ended the
// trial.
bool Trial::place(int index) {
  const Candidate placed = trail_[index].candidate;
  const auto remove = [&](int cell, int value) {
    candidates_[cell] &= ~just(value);
    places_[value].remove(cell);
    removed_by_[cell][value] = index;
    changed_ |= just(value);
  };
  board_[placed.cell] = placed.value;
  removed_by_[placed.cell][placed.value] = index;
  for_each_value(candidates_[placed.cell] & ~just(placed.value),
                 [&](int value) { remove(placed.cell, value); });
  bool possible = true;
  (position_.peers(placed.cell) & places_[placed.value]).for_each([&](int cell) {
    remove(cell, placed.value);
    possible = possible && queue_cell(cell);
  });
  for (const Partner& partner : partners_[placed.cell]) {
    const ValueSet lost = candidates_[partner.cell] & ~(*partner.allowed)[placed.value - 1];
    if (!possible || lost == 0 || !has_several(followed_)) continue;
    for_each_value(lost, [&](int value) { remove(partner.cell, value); });
    possible = queue_cell(partner.cell);
  }
  return possible;
}

bool Trial::queue_cell(int cell) {
  if (candidates_[cell] == 0) return fail({Cause::kCell, {cell, 0}});
  if (has_several(followed_) && !has_several(candidates_[cell]))
    queue({Cause::kCell, {cell, lowest_value(candidates_[cell])}});
  return true;
}

bool Trial::queue_houses() {
  for (ValueSet values = changed_ & followed_; values != 0; values &= values - 1) {
    const int value = lowest_value(values);
    const Cells lost = position_.places(value) - places_[value];
    for (int index = 0; index < std::ssize(position_.houses()); ++index) {
      const Cells& house = position_.houses()[index].cells;
      const Cells left = house & places_[value];
      if (left.several() || !house.meets(lost)) continue;
      if (!left.any()) return fail({Cause::kHouse, {0, value}, index});
      queue({Cause::kHouse, {left.first(), value}, index});
    }
  }
  changed_ = 0;
  return true;
}

bool Trial::queue_cages() {
  const std::vector<SummedCage>& cages = position_.cages();
  for (int index = 0; has_several(followed_) && index < std::ssize(cages); ++index) {
    int missing = cages[index].sum;
    Cells open;
    for (const int cell : cages[index].cells) {
      missing -= board_[cell];
      if (board_[cell] == 0) open.add(cell);
    }
    if (open.several() || (!open.any() && missing == 0)) continue;
    if (!open.any() || missing < 1 || missing > position_.size() || !places_[missing].has(open.first())) {
      return fail({Cause::kCage, {open.any() ? open.first() : -1, missing}, index});
    }
    queue({Cause::kCage, {open.first(), missing}, index});
  }
  return true;
}

std::vector<std::pair<int, Candidate>> Trial::needs_of(const Cause& cause) const {
  std::vector<std::pair<int, Candidate>> needs;
  const auto need = [&](int cell, int value) {
    needs.emplace_back(removed_by_[cell][value], Candidate{cell, value});
  };
  const Candidate own = cause.candidate;
  const bool is_failure = &cause == &trail_.back();
  if (cause.kind == Cause::kCell) {
    for_each_value(position_.candidates(own.cell), [&](int value) {
      if (value != own.value) need(own.cell, value);
    });
  } else if (cause.kind == Cause::kHouse) {
    (position_.houses()[cause.group].cells & position_.places(own.value)).for_each([&](int cell) {
      if (is_failure || cell != own.cell) need(cell, own.value);
    });
  } else if (cause.kind == Cause::kCage) {
    for (const int cell : position_.cages()[cause.group].cells) {
      if (cell != own.cell && position_.open().has(cell)) need(cell, board_[cell]);
    }
    const bool was_possible = own.cell >= 0 && own.value >= 1 && own.value <= position_.size() &&
                              position_.places(own.value).has(own.cell);
    if (is_failure && was_possible) need(own.cell, own.value);
  }
  return needs;
}

std::vector<Trial::Forced> Trial::proof() const {
  std::vector<Forced> all(trail_.size());
  std::vector<bool> needed(trail_.size());
  needed.front() = needed.back() = true;
  for (std::size_t index = trail_.size(); index-- > 0;) {
    if (!needed[index]) continue;
    all[index] = {trail_[index], needs_of(trail_[index])};
    for (const auto& need : all[index].needs) needed[need.first] = true;
  }
  std::vector<Forced> kept;
  std::vector<int> kept_index(trail_.size());
  for (std::size_t index = 0; index < trail_.size(); ++index) {
    if (!needed[index]) continue;
    kept_index[index] = static_cast<int>(kept.size());
    for (auto& need : kept.emplace_back(std::move(all[index])).needs) need.first = kept_index[need.first];
  }
  return kept;
}

}  // namespace lens::coach
