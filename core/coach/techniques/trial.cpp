#include "coach/techniques/trial.hpp"

#include <algorithm>
#include <cmath>

#include "coach/deduction.hpp"

namespace lens::coach {
namespace {

constexpr std::size_t kMostCellsForSubsets = 12;

// Calls `visit` with each way to add `more` cells that see each other, and may hold at most `most_values`,
// until it returns true.
template <typename Visit>
bool any_subset(const Position& position, const Options& options, Cells subset, ValueSet held, Cells addable,
                int more, int most_values, const Visit& visit) {
  if (more == 0) return visit(subset, held);
  while (addable.count() >= more) {
    const Cell cell = addable.first();
    addable.remove(cell);
    if (std::popcount(held | options[cell]) <= most_values &&
        any_subset(position, options, subset | Cells::of(cell), held | options[cell],
                   addable & position.peers(cell), more - 1, most_values, visit))
      return true;
  }
  return false;
}

}  // namespace

Trial::Trial(const Position& position, const Citation* only)
    : position_(position),
      partners_(position.layout().cell_count()),
      houses_of_(partners_.size()),
      watched_(only != nullptr ? Cells::of(only->cells) : position.open()),
      counts_subsets_(only != nullptr && only->cells.size() <= kMostCellsForSubsets),
      first_place_counts_(position.houses().size()),
      removed_by_(partners_.size()) {
  for (int house = 0; house < std::ssize(position.houses()); ++house) {
    if (only != nullptr && std::ranges::count(only->houses, house, &Citation::House::index) == 0) continue;
    houses_.push_back(house);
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
  now_.board = position_.board();
  now_.candidates.resize(now_.board.size());
  for (Cell cell = 0; cell < std::ssize(now_.board); ++cell)
    now_.candidates[cell] = position_.candidates(cell);
  for (int value = 1; value <= position_.size(); ++value) now_.places[value] = position_.places(value);
  now_.queued = {};
  now_.place_counts = first_place_counts_;
  now_.unasked.assign(askable_.size(), false);
  thinned_.clear();
  narrowed_ = {};
  depth_ = 0;
  trail_.clear();
  queue({Cause::kSupposed, supposed});
  return follow(0);
}

bool Trial::follow(int from) {
  for (int index = from; index < std::ssize(trail_); ++index) {
    const bool places = trail_[index].cause.candidate.value != 0;
    if (places && (!place(index) || !queue_houses() || !queue_cages())) return true;
    if (index + 1 == std::ssize(trail_) && has_several(followed_) && !ask_clues()) return true;
    if (index + 1 == std::ssize(trail_) && counts_subsets_ && !count_subsets()) return true;
  }
  return false;
}

bool Trial::catch_up() {
  const auto first = static_cast<int>(trail_.size());
  for (const int house : houses_) {
    for (int value = 1; value <= position_.size(); ++value) {
      if (first_place_counts_[house][value - 1] == 1) thinned_.emplace_back(value, house);
    }
  }
  now_.unasked.assign(askable_.size(), true);
  return !std::ranges::all_of(watched_.list(), [&](Cell cell) { return queue_cell(cell); }) || !ask_clues() ||
         follow(first);
}

bool Trial::suppose(Candidate supposed) {
  if (std::ssize(outer_) == depth_) outer_.emplace_back();
  auto& [before, first] = outer_[depth_++];
  before = now_;
  first = static_cast<int>(trail_.size());
  queue({Cause::kSupposed, supposed});
  return follow(first);
}

void Trial::forget() {
  auto& [before, first] = outer_[--depth_];
  std::swap(now_, before);
  trail_.resize(first);
  thinned_.clear();
  narrowed_ = {};
}

bool Trial::deny() {
  const int first = outer_[depth_ - 1].second;
  Proof inner = pruned_from(first);
  const auto [cell, value] = inner[0].cause.candidate;
  forget();
  std::ranges::move(inner, std::back_inserter(trail_));
  const int index = note({Cause::kRefuted, {cell, 0}, 0, now_.candidates[cell] & ~just(value)});
  trail_[index].needs = {{first, {cell, value}}, {index - 1, {cell, value}}};
  remove(cell, just(value), index);
  return !queue_cell(cell) || !queue_houses() || follow(index);
}

std::vector<std::vector<Candidate>> Trial::choices(int most_places) const {
  std::vector<std::vector<Candidate>> choices;
  watched_.for_each([&](Cell cell) {
    if (!has_several(now_.candidates[cell])) return;
    std::vector<Candidate>& choice = choices.emplace_back();
    for_each_value(now_.candidates[cell], [&](int value) { choice.push_back({cell, value}); });
  });
  for (const int house : houses_) {
    for (int value = 1; value <= position_.size(); ++value) {
      const int count = now_.place_counts[house][value - 1];
      if (count < 2 || count > most_places) continue;
      std::vector<Candidate>& choice = choices.emplace_back();
      (position_.houses()[house].cells & now_.places[value]).for_each([&](Cell cell) {
        choice.push_back({cell, value});
      });
    }
  }
  return choices;
}

float Trial::freedom() const {
  static const auto kBits = [] {
    std::array<float, Shape::kMaxSize + 1> by_count{};
    for (int count = 1; count <= Shape::kMaxSize; ++count)
      by_count[count] = std::log2(static_cast<float>(count));
    return by_count;
  }();
  float bits = 0;
  watched_.for_each([&](Cell cell) { bits += kBits[std::popcount(now_.candidates[cell])]; });
  return bits;
}

int Trial::note(Cause cause) {
  cause.depth = depth_;
  trail_.push_back({cause});
  return static_cast<int>(trail_.size()) - 1;
}

void Trial::queue(const Cause& cause) {
  Cells& queued = now_.queued[cause.candidate.value];
  if (queued.has(cause.candidate.cell) || (followed_ & just(cause.candidate.value)) == 0) return;
  queued.add(cause.candidate.cell);
  note(cause);
}

bool Trial::fail(Cause cause) {
  cause.fails = true;
  note(cause);
  return false;
}

void Trial::remove(Cell cell, ValueSet values, int index) {
  now_.candidates[cell] &= ~values;
  narrowed_.add(cell);
  for_each_value(values, [&](int value) {
    now_.places[value].remove(cell);
    removed_by_[cell][value] = index;
    if ((followed_ & just(value)) == 0) return;
    for (const int house : houses_of_[cell]) {
      if (--now_.place_counts[house][value - 1] <= 1) thinned_.emplace_back(value, house);
    }
  });
}

// Stops at the first that narrows anything.
bool Trial::ask_clues() {
  for (std::size_t i = 0; i < askable_.size(); ++i) {
    if (askable_[i].second.meets(narrowed_)) now_.unasked[i] = true;
  }
  narrowed_ = {};
  for (std::size_t i = 0; i < askable_.size() && !narrowed_.any(); ++i) {
    if (!now_.unasked[i]) continue;
    now_.unasked[i] = false;
    const int group = askable_[i].first;
    const Constraint& constraint = position_.constraints()[group];
    values_.clear();
    for (const Cell cell : constraint.cells)
      values_.push_back(now_.board[cell] != 0 ? just(now_.board[cell]) : now_.candidates[cell]);
    if (!constraint.narrow(values_, position_.size())) return fail({Cause::kClue, {-1, 0}, group});
    for (std::size_t k = 0; k < values_.size(); ++k) {
      const Cell cell = constraint.cells[k];
      if ((now_.candidates[cell] & ~values_[k]) == 0) continue;
      remove(cell, now_.candidates[cell] & ~values_[k],
             note({Cause::kClue, {cell, 0}, group, now_.candidates[cell] & values_[k]}));
      if (!queue_cell(cell)) return false;
    }
  }
  return queue_houses();
}

// Stops at the first that narrows anything. One that has too few digits goes before all those.
bool Trial::count_subsets() {
  Cells open;
  watched_.for_each([&](Cell cell) {
    if (has_several(now_.candidates[cell])) open.add(cell);
  });
  const auto note_subset = [&](const Cause& cause, const Cells& subset, ValueSet held) {
    const int index = note(cause);
    trail_[index].subset = subset.list();
    trail_[index].held = held;
    return index;
  };
  const auto fails = [&](const Cells& subset, ValueSet held) {
    note_subset({.kind = Cause::kSubset, .fails = true}, subset, held);
    return true;
  };
  Cells changed;
  const auto narrows = [&](const Cells& subset, ValueSet held) {
    (position_.seeing_all(subset) & open).for_each([&](Cell cell) {
      const ValueSet lost = now_.candidates[cell] & held;
      if (lost == 0) return;
      remove(cell, lost,
             note_subset({Cause::kSubset, {cell, 0}, 0, now_.candidates[cell] & ~held}, subset, held));
      changed.add(cell);
    });
    return changed.any();
  };
  for (int count = 3; count <= open.count(); ++count) {
    if (any_subset(position_, now_.candidates, {}, 0, open, count, count - 1, fails)) return false;
  }
  for (int count = 2; count < open.count() && !changed.any(); ++count)
    any_subset(position_, now_.candidates, {}, 0, open, count, count, narrows);
  return std::ranges::all_of(changed.list(), [&](Cell cell) { return queue_cell(cell); }) && queue_houses();
}

// A queued candidate is still there: losing it would have emptied its cell, house or cage and ended the
// trial.
bool Trial::place(int index) {
  const Candidate placed = trail_[index].cause.candidate;
  now_.board[placed.cell] = placed.value;
  removed_by_[placed.cell][placed.value] = index;
  remove(placed.cell, now_.candidates[placed.cell] & ~just(placed.value), index);
  bool possible = true;
  (position_.peers(placed.cell) & now_.places[placed.value]).for_each([&](int cell) {
    remove(cell, just(placed.value), index);
    possible = possible && queue_cell(cell);
  });
  for (const Partner& partner : partners_[placed.cell]) {
    const ValueSet lost = now_.candidates[partner.cell] & ~(*partner.allowed)[placed.value - 1];
    if (!possible || lost == 0 || !has_several(followed_)) continue;
    remove(partner.cell, lost, index);
    possible = queue_cell(partner.cell);
  }
  return possible;
}

bool Trial::queue_cell(int cell) {
  if (!watched_.has(cell)) return true;
  if (now_.candidates[cell] == 0) return fail({Cause::kCell, {cell, 0}});
  if (has_several(followed_) && !has_several(now_.candidates[cell]))
    queue({Cause::kCell, {cell, lowest_value(now_.candidates[cell])}});
  return true;
}

bool Trial::queue_houses() {
  std::ranges::sort(thinned_);
  for (const auto& [value, index] : thinned_) {
    const Cells left = position_.houses()[index].cells & now_.places[value];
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
      missing -= now_.board[cell];
      if (now_.board[cell] == 0) open.add(cell);
    }
    if (open.several() || (!open.any() && missing == 0)) continue;
    if (!open.any() || missing < 1 || missing > position_.size() || !now_.places[missing].has(open.first())) {
      return fail({Cause::kCage, {open.any() ? open.first() : -1, missing}, index});
    }
    queue({Cause::kCage, {open.first(), missing}, index});
  }
  return true;
}

}  // namespace lens::coach
