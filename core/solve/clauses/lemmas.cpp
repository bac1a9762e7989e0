#include "solve/clauses/lemmas.hpp"

#include <algorithm>
#include <utility>

namespace lens::clauses {

LemmaFinder::LemmaFinder(std::vector<const Constraint*> constraints, const CellLiterals& cells, int size)
    : constraints_(std::move(constraints)), cells_(cells), size_(size), settled_(constraints_.size()) {}

bool LemmaFinder::fails(const Constraint& constraint, const std::vector<ValueSet>& values) {
  trial_ = values;
  return !constraint.narrow(trial_, size_);
}

// kNever, and then the lost candidates that the failure needs. Those of the cell at index `supposed` are left
// out.
Clause LemmaFinder::reason_for_failure(const Constraint& constraint, std::vector<ValueSet> values,
                                       std::size_t supposed) {
  Clause reason;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const ValueSet all = cells_.candidates(constraint.cells[i]);
    if (i == supposed || values[i] == all) continue;
    const ValueSet left = std::exchange(values[i], all);
    if (fails(constraint, values)) continue;
    values[i] = left;
    for_each_value(all & ~left, [&](int value) {
      values[i] |= just(value);
      if (!fails(constraint, values)) values[i] &= ~just(value);
    });
    reason = cells_.or_holds(std::move(reason), constraint.cells[i], ~values[i]);
  }
  // A line may pass a cell twice.
  std::ranges::sort(reason);
  reason.erase(std::unique(reason.begin(), reason.end()), reason.end());
  reason.insert(reason.begin(), kNever);
  return reason;
}

void LemmaFinder::operator()(std::vector<Clause>& lemmas) {
  for (std::size_t index = 0; index < constraints_.size() && lemmas.empty(); ++index) {
    const Constraint& constraint = *constraints_[index];
    now_.clear();
    for (const Cell cell : constraint.cells) now_.push_back(cells_.values_left(cell));
    if (now_ == settled_[index]) continue;
    if (fails(constraint, now_)) return lemmas.push_back(reason_for_failure(constraint, now_, now_.size()));

    const std::vector<ValueSet> narrowed = trial_;
    for (std::size_t i = 0; i < now_.size() && lemmas.empty(); ++i) {
      if (narrowed[i] == now_[i]) continue;
      std::vector<ValueSet> supposed = now_;
      supposed[i] &= ~narrowed[i];
      if (!fails(constraint, supposed)) continue;
      Clause lemma = reason_for_failure(constraint, supposed, i);
      for_each_value(supposed[i], [&](int value) {
        lemma[0] = ~cells_.holds(constraint.cells[i], value);
        lemmas.push_back(lemma);
      });
    }
    if (lemmas.empty()) settled_[index] = now_;
  }
}

}  // namespace lens::clauses
