// The part of a trial that works back from its failure.
#include <algorithm>

#include "coach/deduction.hpp"
#include "coach/techniques/trial.hpp"

namespace lens::coach {

// What a clue's cells had lost in this trial when it was asked, but for cells that make no difference.
std::vector<Candidate> Trial::losses_behind(int index) const {
  const Cause& cause = trail_[index].cause;
  const Constraint& constraint = position_.constraints()[cause.group];
  std::vector<ValueSet> values;
  for (const Cell cell : constraint.cells) {
    ValueSet& then = values.emplace_back(position_.options(cell));
    for_each_value(position_.candidates(cell) & ~now_.candidates[cell],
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

std::vector<std::pair<int, Candidate>> Trial::needs_of(int index) const {
  const Cause& cause = trail_[index].cause;
  std::vector<std::pair<int, Candidate>> needs;
  const auto need = [&](int cell, int value) {
    needs.emplace_back(removed_by_[cell][value], Candidate{cell, value});
  };
  const Candidate own = cause.candidate;
  if (cause.kind == Cause::kCell) {
    for_each_value(position_.candidates(own.cell), [&](int value) {
      if (value != own.value) need(own.cell, value);
    });
  } else if (cause.kind == Cause::kHouse) {
    (position_.houses()[cause.group].cells & position_.places(own.value)).for_each([&](int cell) {
      if (cause.fails || cell != own.cell) need(cell, own.value);
    });
  } else if (cause.kind == Cause::kClue) {
    for (const Candidate lost : losses_behind(index)) need(lost.cell, lost.value);
  } else if (cause.kind == Cause::kSubset) {
    for (const Cell cell : trail_[index].subset)
      for_each_value(position_.candidates(cell) & ~trail_[index].held, [&](int value) { need(cell, value); });
  } else if (cause.kind == Cause::kCage) {
    for (const int cell : position_.cages()[cause.group].cells) {
      if (cell != own.cell && position_.open().has(cell)) need(cell, now_.board[cell]);
    }
    const bool was_possible = own.cell >= 0 && own.value >= 1 && own.value <= position_.size() &&
                              position_.places(own.value).has(own.cell);
    if (cause.fails && was_possible) need(own.cell, own.value);
  }
  return needs;
}

// Items keep their indices if they are before `first`, and go on from there.
Trial::Proof Trial::pruned_from(int first) const {
  const auto end = static_cast<int>(trail_.size());
  std::vector<std::optional<Forced>> needed(end - first);
  needed.front().emplace();
  needed.back().emplace();
  for (int index = end; index-- > first;) {
    std::optional<Forced>& item = needed[index - first];
    if (!item) continue;
    item = trail_[index];
    if (item->cause.depth == depth_ && item->cause.kind != Cause::kRefuted) item->needs = needs_of(index);
    for (const auto& need : item->needs) {
      if (need.first >= first) needed[need.first - first].emplace();
    }
  }
  Proof kept;
  std::vector<int> kept_index(needed.size());
  for (std::size_t i = 0; i < needed.size(); ++i) {
    std::optional<Forced>& item = needed[i];
    if (!item) continue;
    kept_index[i] = first + static_cast<int>(kept.size());
    for (auto& need : kept.emplace_back(std::move(*item)).needs) {
      if (need.first >= first) need.first = kept_index[need.first - first];
    }
  }
  return kept;
}

}  // namespace lens::coach
