#include "ui/cell_editor.hpp"

#include "runtime/learned_store.hpp"

namespace lens::ui {

void CellEditor::load_learned() {
  stored_ = load_learned_digits(file_);
  may_save_ = true;
  share_learned();
}

void CellEditor::forget_learned() {
  stored_.clear();
  fresh_.clear();
  for (Edit& edit : history_) edit.crop.release();
  may_save_ = true;
  save_learned_digits(share_learned(), file_);
}

void CellEditor::select(Selection selection) {
  selection_ = selection;
  runner_.choose_page(selection.page_id);
}

void CellEditor::move_selection(cv::Point step, int size) {
  if (!selection_) return;
  int& cell = selection_->cell;
  cell = (cell / size + step.y + size) % size * size + (cell % size + step.x + size) % size;
}

void CellEditor::correct(int given, const PageReading& reading) {
  if (!selection_) return;
  const auto [page_id, cell] = *selection_;
  Edit edit{.place = {page_id, cell}};
  // A cell under a finger or in glare says nothing about how the book prints its digits.
  if (!reading.conditions.hides(cell)) edit.crop = reading.cells[cell].crop;
  const Corrections& corrections = corrections_[page_id];
  if (corrections.givens.contains(cell)) edit.given = corrections.givens.at(cell);
  history_.push_back(edit);
  edit.given = given;
  apply(edit);
}

void CellEditor::undo(int page_id) {
  const auto last = std::ranges::find(history_.rbegin(), history_.rend(), page_id, &Edit::page_id);
  if (last == history_.rend()) return;
  const Edit edit = *last;
  history_.erase(std::next(last).base());
  apply(edit);
}

bool CellEditor::can_undo(int page_id) const {
  return std::ranges::find(history_, page_id, &Edit::page_id) != history_.end();
}

void CellEditor::apply(const Edit& edit) {
  const auto [page_id, cell] = edit.place;
  Corrections& corrections = corrections_[page_id];
  corrections.givens.erase(cell);
  fresh_.erase(edit.place);
  if (edit.given) corrections.givens[cell] = *edit.given;
  if (edit.given && !edit.crop.empty()) fresh_[edit.place] = {edit.crop, *edit.given};
  runner_.correct(page_id, corrections);
  const LearnedCells learned = share_learned();
  if (may_save_) save_learned_digits(learned, file_);
}

LearnedCells CellEditor::share_learned() {
  constexpr std::size_t kMaxLearned =
      300;  // the oldest go; the worker runs the network on all after a change
  const std::size_t excess = learned_count() - std::min(learned_count(), kMaxLearned);
  LearnedCells learned = stored_;
  for (const auto& [place, cell] : fresh_) learned.push_back(cell);
  learned.erase(learned.begin(), learned.begin() + static_cast<std::ptrdiff_t>(excess));
  runner_.set_learned(std::make_shared<const LearnedCells>(learned));
  return learned;
}

}  // namespace lens::ui
