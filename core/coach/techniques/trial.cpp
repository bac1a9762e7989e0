#include "coach/techniques/trial.hpp"
#include <algorithm>
#include "coach/deduction.hpp"

namespace lens::coach {

Trial::Trial(const Position& position, const Citation* only)
    : position_(position),
      partners_(position.layout().cell_count()),
      houses_of_(partners_.size()),
      watched_(only != nullptr ? Cells::of(only->cells) : position.open()),
      first_place_counts_(position.houses().size()),
      candidates_(partners_.size()),
      removed_by_(partners_.size()) {
  for (int house = 0; house < std::ssize(position.houses()); ++house) {
    if (only != nullptr && std::ranges::count(only->houses, house, &Citation::House::index) == 0) continue;
    for (const Cell cell : position.houses()[house].list) {
      houses_of_[cell].push_back(house);
      for_each_value(position.candidates(cell), [&](int value) { ++first_place_counts_[house][value - 1]; });
    }
  }
  const auto is_used = [&](auto index) {
    return only == nullptr || std::ranges::count(only->clues, index, &Citation::Clue::index) > 0;
  };
  for (int cage = 0; cage < std::ssize(position.cages()); ++cage) {
    if (is_used(position.cages()[cage].index)) cages_.push_back(cage);
  }
  for (const Constraint& constraint : position.constraints()) {
    if (!is_used(&constraint - position.constraints().data())) continue;
    const auto* distinct = std::get_if<Distinct>(&constraint.demand);
    if ((distinct == nullptr || distinct->sum) && Cells::of(constraint.cells).meets(position.open()))
      askable_.emplace_back(&constraint - position.constraints().data(), Cells::of(constraint.cells));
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
  thinned_.clear();
  place_counts_ = first_place_counts_;
  narrowed_ = {};
  unasked_.assign(askable_.size(), false);
  trail_.clear();
  queue({Cause::kSupposed, supposed});
  for (int index = 0; index < std::ssize(trail_); ++index) {
    if (trail_[index].kind != Cause::kClue && (!place(index) || !queue_houses() || !queue_cages()))
      return true;
    if (index + 1 == std::ssize(trail_) && has_several(followed_) && !ask_clues()) return true;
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

void Trial::remove(Cell cell, ValueSet values, int index) {
  candidates_[cell] &= ~values;
  narrowed_.add(cell);
  for_each_value(values, [&](int value) {
    places_[value].remove(cell);
    removed_by_[cell][value] = index;
    if ((followed_ & just(value)) == 0) return;
    for (const int house : houses_of_[cell]) {
      if (--place_counts_[house][value - 1] <= 1) thinned_.emplace_back(value, house);
    }
  });
}

// Stops at the first that narrows anything.
bool Trial::ask_clues() {
  for (std::size_t i = 0; i < askable_.size(); ++i) {
    if (askable_[i].second.meets(narrowed_)) unasked_[i] = true;
  }
  narrowed_ = {};
  for (std::size_t i = 0; i < askable_.size() && !narrowed_.any(); ++i) {
    if (!unasked_[i]) continue;
    unasked_[i] = false;
    const int group = askable_[i].first;
    const Constraint& constraint = position_.constraints()[group];
    values_.clear();
    for (const Cell cell : constraint.cells)
      values_.push_back(board_[cell] != 0 ? just(board_[cell]) : candidates_[cell]);
    if (!constraint.narrow(values_, position_.size())) return fail({Cause::kClue, {-1, 0}, group});
    for (std::size_t k = 0; k < values_.size(); ++k) {
      const Cell cell = constraint.cells[k];
      if ((candidates_[cell] & ~values_[k]) == 0) continue;
      trail_.push_back({Cause::kClue, {cell, 0}, group, candidates_[cell] & values_[k]});
      remove(cell, candidates_[cell] & ~values_[k], static_cast<int>(trail_.size()) - 1);
      if (!queue_cell(cell)) return false;
    }
  }
  return queue_houses();
}

// A queued candidate is still there: losing it would have emptied its cell, house or cage and ended the
// trial.
bool Trial::place(int index) {
  const Candidate placed = trail_[index].candidate;
  board_[placed.cell] = placed.value;
  removed_by_[placed.cell][placed.value] = index;
  remove(placed.cell, candidates_[placed.cell] & ~just(placed.value), index);
  bool possible = true;
  (position_.peers(placed.cell) & places_[placed.value]).for_each([&](int cell) {
    remove(cell, just(placed.value), index);
    possible = possible && queue_cell(cell);
  });
  for (const Partner& partner : partners_[placed.cell]) {
    const ValueSet lost = candidates_[partner.cell] & ~(*partner.allowed)[placed.value - 1];
    if (!possible || lost == 0 || !has_several(followed_)) continue;
    remove(partner.cell, lost, index);
    possible = queue_cell(partner.cell);
  }
  return possible;
}

bool Trial::queue_cell(int cell) {
  if (!watched_.has(cell)) return true;
  if (candidates_[cell] == 0) return fail({Cause::kCell, {cell, 0}});
  if (has_several(followed_) && !has_several(candidates_[cell]))
    queue({Cause::kCell, {cell, lowest_value(candidates_[cell])}});
  return true;
}

bool Trial::queue_houses() {
  std::ranges::sort(thinned_);
  for (const auto& [value, index] : thinned_) {
    const Cells left = position_.houses()[index].cells & places_[value];
    if (!left.any()) return fail({Cause::kHouse, {0, value}, index});
    queue({Cause::kHouse, {left.first(), value}, index});
  }
  thinned_.clear();
  return true;
}

bool Trial::queue_cages() {
  const std::vector<SummedCage>& cages = position_.cages();
  if (!has_several(followed_)) return true;
  for (const int index : cages_) {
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

// What a clue's cells had lost in this trial when it was asked, but for cells that make no difference.
std::vector<Candidate> Trial::losses_behind(int index) const {
  const Cause& cause = trail_[index];
  const Constraint& constraint = position_.constraints()[cause.group];
  std::vector<ValueSet> values;
  for (const Cell cell : constraint.cells) {
    ValueSet& then = values.emplace_back(position_.options(cell));
    for_each_value(position_.candidates(cell) & ~candidates_[cell],
                   [&](int value) { then &= removed_by_[cell][value] < index ? ~just(value) : kAnyValue; });
  }
  std::vector<Candidate> losses;
  std::vector<ValueSet> narrowed;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Cell cell = constraint.cells[i];
    const ValueSet lost = position_.options(cell) & ~values[i];
    if (lost == 0) continue;
    narrowed = values;
    narrowed[i] |= lost;
    const auto own = std::ranges::find(constraint.cells, cause.candidate.cell) - constraint.cells.begin();
    if (!constraint.narrow(narrowed, position_.size()) ||
        (cause.left != 0 && (narrowed[own] & ~cause.left) == 0)) {
      values[i] |= lost;
    } else {
      for_each_value(lost, [&](int value) { losses.push_back({cell, value}); });
    }
  }
  return losses;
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
  } else if (cause.kind == Cause::kClue) {
    for (const Candidate lost : losses_behind(static_cast<int>(&cause - trail_.data())))
      need(lost.cell, lost.value);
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
