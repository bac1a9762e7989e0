#include "ui/model/clue_draft.hpp"

#include <algorithm>
#include <utility>

namespace lens::ui {

ClueDraft::ClueDraft(Layout layout, const RuleKind& kind, int form, Cell first)
    : others_(std::move(layout)), rule_{&kind, form, {}, {first}} {}

ClueDraft::ClueDraft(Layout layout, int rule) : others_(std::move(layout)), rule_(others_.rules[rule]) {
  others_.rules.erase(others_.rules.begin() + rule);
}

void ClueDraft::extend(Cell cell) {
  std::vector<Cell>& cells = rule_.cells;
  if (cells.size() > 1 && cells[cells.size() - 2] == cell) {
    cells.pop_back();
  } else if (cells.back() != cell) {
    cells.push_back(cell);
  }
}

void ClueDraft::type(int digit) {
  std::vector<int>& numbers = rule_.numbers;
  const int most = rule_.kind->info.most_numbers;
  if (most == 0) return;
  // A list takes a digit at a time, and a single number has up to two.
  const bool is_full = most == 1 ? !numbers.empty() && numbers[0] > 9 : std::ssize(numbers) == most;
  if (!std::exchange(has_typed_, true) || is_full) numbers.clear();
  if (most == 1 && !numbers.empty()) {
    numbers[0] = 10 * numbers[0] + digit;
  } else {
    numbers.push_back(digit);
  }
}

void ClueDraft::retype(const RuleKind& kind, int form) {
  rule_.kind = &kind;
  rule_.form = form;
  if (std::ssize(rule_.numbers) > kind.info.most_numbers) rule_.numbers.clear();
}

// A clue outside the grid names only its first two cells, but it is natural to drag along the whole row.
Rule ClueDraft::fitted() const {
  Rule start = rule_;
  if (rule_.cells.size() > 2) start.cells = {rule_.cells[0], rule_.cells[1]};
  const Shape& shape = others_.shape;
  return !rule_.numbers.empty() && !fault_of(rule_, shape).empty() && fault_of(start, shape).empty() ? start
                                                                                                     : rule_;
}

Layout ClueDraft::layout() const {
  Layout layout = others_;
  if (fault().empty() && std::ranges::count(layout.rules, fitted()) == 0) layout.add({fitted()});
  return layout;
}

}  // namespace lens::ui
