#include "ui/model/edit_history.hpp"

#include "runtime/learned_store.hpp"

namespace lens::ui {

void EditHistory::load_learned() {
  stored_ = load_learned_digits(file_);
  may_save_ = true;
  share_learned();
}

void EditHistory::forget_learned() {
  stored_.clear();
  for (auto& [page_id, history] : pages_) {
    for (Edits& edits : history) edits.learned.clear();
  }
  may_save_ = true;
  save_learned_digits(share_learned(), file_);
}

std::size_t EditHistory::learned_count() const {
  std::size_t count = stored_.size();
  for (const auto& [page_id, history] : pages_) count += history.back().learned.size();
  return count;
}

const Edits& EditHistory::present(int page_id, const PageReading& reading) {
  std::vector<Edits>& history = pages_[page_id];
  if (history.empty()) history.push_back({reading.corrections, {}, reading.entries_as_read});
  return history.back();
}

void EditHistory::commit(int page_id, Edits edits, bool amends) {
  std::vector<Edits>& history = pages_.at(page_id);
  const Edits before = history.back();
  if (amends) history.pop_back();
  history.push_back(std::move(edits));
  publish(page_id, before);
}

void EditHistory::undo(int page_id) {
  if (!can_undo(page_id)) return;
  const Edits before = pages_[page_id].back();
  pages_[page_id].pop_back();
  publish(page_id, before);
}

bool EditHistory::can_undo(int page_id) const {
  return pages_.contains(page_id) && pages_.at(page_id).size() > 1;
}

void EditHistory::publish(int page_id, const Edits& before) {
  const Edits& now = pages_[page_id].back();
  runner_.correct(page_id, now.corrections);
  if (now.corrections.givens == before.corrections.givens) return;
  const LearnedCells learned = share_learned();
  if (may_save_) save_learned_digits(learned, file_);
}

LearnedCells EditHistory::share_learned() {
  // The oldest go, as the worker runs the network on all of them after a change.
  constexpr std::size_t kMaxLearned = 300;
  LearnedCells learned = stored_;
  for (const auto& [page_id, history] : pages_) {
    for (const auto& [cell, example] : history.back().learned) learned.push_back(example);
  }
  learned.erase(learned.begin(),
                learned.end() - static_cast<std::ptrdiff_t>(std::min(learned.size(), kMaxLearned)));
  runner_.set_learned(std::make_shared<const LearnedCells>(learned));
  return learned;
}

}  // namespace lens::ui
