#include "ui/model/cell_editor.hpp"

#include "puzzle/sums.hpp"
#include "ui/model/layout_edits.hpp"

namespace lens::ui {

void CellEditor::follow(const GridView& board) {
  // A grid that was just clicked on the video may not have reached the board yet.
  if (std::exchange(board_page_id_, board.page_id) != board.page_id && page_id_ != board.page_id) {
    finish();
    page_id_ = board.page_id;
  }
  if (page_id_ == board.page_id && reading_ != board.reading) take_up(board);
}

void CellEditor::take_up(const GridView& grid) {
  page_id_ = grid.page_id;
  reading_ = grid.reading;
  documents_.follow(grid);
}

void CellEditor::select(const GridView& grid, int cell) {
  take_up(grid);
  move_to(cell);
}

void CellEditor::move_selection(cv::Point step) {
  if (!selection_) return;
  const Shape& shape = layout().shape;
  const int extent = shape.extent();
  Place place = shape.place_of(*selection_);
  do {
    place = {(place.row + step.y + extent) % extent, (place.column + step.x + extent) % extent};
  } while (!shape.cell_at(place));
  move_to(*shape.cell_at(place));
}

void CellEditor::move_to(int cell) {
  selection_ = cell;
  typed_number_ = 0;
  has_dragged_ = is_draft_taken_up_ = false;
  if (tool_ == Tool::kClue) {
    draft_.emplace(layout(), *chosen_clue_.kind, chosen_clue_.form, cell);
    // A cage may have one cell, but a click alone more likely selects.
    if (chosen_clue_.kind->info.most_numbers == 0) apply_draft();
  }
  if (edits_layout()) return;
  const bool is_written =
      reading_->entries.values[cell] != 0 || std::ranges::binary_search(reading_->entries.illegible, cell);
  const bool is_open = reading_->solved() && reading_->givens()[cell] == 0;
  tool_ = is_written || (is_open && prefers_entries_) ? Tool::kEntry : Tool::kGiven;
}

void CellEditor::finish() {
  selection_.reset();
  draft_.reset();
  tool_ = Tool::kGiven;
}

void CellEditor::set_tool(Tool tool) {
  tool_ = tool;
  typed_number_ = 0;
  draft_.reset();
  if (!edits_layout()) prefers_entries_ = tool == Tool::kEntry;
}

bool CellEditor::type(char character) {
  if (!selection_) return false;
  const int size = layout().size();
  const Alphabet alphabet = layout().alphabet;
  const bool is_digit = character >= '0' && character <= '9';
  if (tool_ == Tool::kRegion) return is_digit;
  if (tool_ == Tool::kClue) {
    if (is_digit && draft_) draft_->type(character - '0');
    apply_draft();
    return is_digit;
  }
  if (is_digit && (tool_ == Tool::kCage || alphabet == Alphabet::kNumbers)) {
    const int largest = tool_ == Tool::kCage ? triangle(size) : size;
    const int longer = 10 * typed_number_ + character - '0';
    const bool carries_on = typed_number_ > 0 && longer <= largest;
    typed_number_ = carries_on ? longer : character - '0';
    set_value(typed_number_, carries_on ? Document::Edit::kAmends : Document::Edit::kNew);
    return true;
  }
  const int value = tool_ == Tool::kCage ? 0 : value_of(character, alphabet, size).value_or(0);
  if (value != 0 || character == '0') set_value(value, Document::Edit::kNew);
  return value != 0 || is_digit;
}

void CellEditor::erase() {
  if (!selection_) return;
  typed_number_ = 0;
  if (tool_ == Tool::kClue) {
    const std::vector<int> clues = clues_through(layout(), *selection_);
    if (!clues.empty()) remove_clue(clues.back());
    return;
  }
  if (tool_ == Tool::kRegion) return set_layout(with_new_region(layout(), *selection_));
  if (tool_ == Tool::kCage) return set_layout(with_cage_split(layout(), *selection_));
  set_value(0, Document::Edit::kNew);
}

void CellEditor::drag_to(int cell) {
  if (!selection_ || !edits_layout()) return;
  if (tool_ == Tool::kClue) {
    if (draft_ && !is_draft_taken_up_) draft_->extend(cell);
    return apply_draft();
  }
  const auto extended = tool_ == Tool::kRegion ? with_region_extended : with_cage_extended;
  Layout next = extended(layout(), *selection_, cell);
  if (next == layout()) return;
  const Document::Edit edit =
      std::exchange(has_dragged_, true) ? Document::Edit::kAmends : Document::Edit::kNew;
  apply([&](Document& document) { document.set_layout(next, edit); });
}

void CellEditor::choose_clue(const RuleKind& kind, int form) {
  tool_ = Tool::kClue;
  chosen_clue_ = {&kind, form};
  if (!is_draft_taken_up_) draft_.reset();
  if (draft_) draft_->retype(kind, form);
  apply_draft();
}

void CellEditor::take_up_clue(int rule) {
  tool_ = Tool::kClue;
  chosen_clue_ = layout().rules[rule];
  draft_.emplace(layout(), rule);
  is_draft_taken_up_ = true;
  has_dragged_ = false;
}

void CellEditor::remove_clue(int rule) {
  set_layout(ClueDraft(layout(), rule).layout_without());
}

// All that is done to one clue is undone together.
void CellEditor::apply_draft() {
  if (!draft_ || draft_->layout() == layout()) return;
  const Document::Edit edit =
      std::exchange(has_dragged_, true) ? Document::Edit::kAmends : Document::Edit::kNew;
  apply([&](Document& document) { document.set_layout(draft_->layout(), edit); });
}

void CellEditor::set_value(int value, Document::Edit edit) {
  const Cell cell = *selection_;
  if (tool_ == Tool::kGiven) lessons_.note(page_id_, *reading_, cell, value);
  apply([&](Document& document) {
    if (tool_ == Tool::kCage) return document.set_layout(with_cage_sum(document.layout(), cell, value), edit);
    if (tool_ == Tool::kEntry) return document.set_entry(cell, value, edit);
    document.set_given(cell, value, edit);
  });
}

void CellEditor::set_entry(int cell, int value) {
  apply([&](Document& document) { document.set_entry(cell, value); });
}

void CellEditor::set_layout(std::optional<Layout> layout) {
  draft_.reset();
  apply([&](Document& document) { document.set_layout(std::move(layout)); });
}

void CellEditor::apply(const std::function<void(Document&)>& change) {
  documents_.edit(page_id_, change);
  lessons_.follow(documents_);
}

void CellEditor::undo() {
  draft_.reset();
  typed_number_ = 0;
  has_dragged_ = false;
  apply(&Document::undo);
}

}  // namespace lens::ui
