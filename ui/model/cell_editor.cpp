#include "ui/model/cell_editor.hpp"

#include <cctype>

#include "ui/model/layout_edits.hpp"

namespace lens::ui {
namespace {

// 0 if it is not one of the layout's symbols.
int value_typed(char character, const Layout& layout) {
  for (int value = 1; value <= layout.size; ++value) {
    if (symbol_of(value, layout.alphabet) == std::toupper(static_cast<unsigned char>(character)))
      return value;
  }
  return 0;
}

// Only the digits 1 to 9 and empty cells are learned, by what they look like and not by their value.
std::optional<int> digit_to_learn(int value, Alphabet alphabet) {
  if (value == 0) return 0;
  const char symbol = symbol_of(value, alphabet);
  return symbol >= '1' && symbol <= '9' ? std::optional(symbol - '0') : std::nullopt;
}

}  // namespace

void CellEditor::follow(const GridView& board) {
  // A grid that was just clicked on the video may not have reached the board yet.
  if (std::exchange(board_page_id_, board.page_id) != board.page_id && page_id_ != board.page_id) {
    finish();
    page_id_ = board.page_id;
  }
  if (page_id_ != board.page_id || reading_ == board.reading) return;
  reading_ = board.reading;
  drop_outdated_entries();
}

// Once the player has written something else in a cell, the page is right and the correction is not.
void CellEditor::drop_outdated_entries() {
  if (!history_.can_undo(page_id_)) return;
  Edits next = edits();
  const auto is_outdated = [&](const auto& entry) {
    const int now = reading_->entries_as_read[entry.first];
    return now != 0 && now != next.entries_as_read[entry.first];
  };
  if (std::erase_if(next.corrections.entries, is_outdated) > 0)
    history_.commit(page_id_, std::move(next), true);
}

void CellEditor::select(const GridView& grid, int cell) {
  page_id_ = grid.page_id;
  reading_ = grid.reading;
  move_to(cell);
}

void CellEditor::move_selection(cv::Point step) {
  if (!selection_) return;
  const int size = reading_->rules->size;
  move_to((*selection_ / size + step.y + size) % size * size + (*selection_ % size + step.x + size) % size);
}

void CellEditor::move_to(int cell) {
  selection_ = cell;
  typed_number_ = 0;
  has_dragged_ = false;
  if (edits_layout()) return;
  const bool is_written =
      reading_->entries[cell] != 0 || std::ranges::binary_search(reading_->illegible, cell);
  const bool is_open = reading_->solved() && reading_->verdict.givens[cell] == 0;
  tool_ = is_written || (is_open && prefers_entries_) ? Tool::kEntry : Tool::kGiven;
}

void CellEditor::finish() {
  selection_.reset();
  tool_ = Tool::kGiven;
}

void CellEditor::set_tool(Tool tool) {
  tool_ = tool;
  typed_number_ = 0;
  if (!edits_layout()) prefers_entries_ = tool == Tool::kEntry;
}

bool CellEditor::type(char character) {
  if (!selection_) return false;
  const Layout now = layout();
  const bool is_digit = character >= '0' && character <= '9';
  if (tool_ == Tool::kRegion) return is_digit;
  if (is_digit && (tool_ == Tool::kCage || now.alphabet == Alphabet::kNumbers)) {
    const int largest = tool_ == Tool::kCage ? now.size * (now.size + 1) / 2 : now.size;
    const int longer = 10 * typed_number_ + character - '0';
    const bool carries_on = typed_number_ > 0 && longer <= largest;
    typed_number_ = carries_on ? longer : character - '0';
    set_value(typed_number_, carries_on);
    return true;
  }
  const int value = tool_ == Tool::kCage ? 0 : value_typed(character, now);
  if (value != 0 || character == '0') set_value(value, false);
  return value != 0 || is_digit;
}

void CellEditor::erase() {
  if (!selection_) return;
  typed_number_ = 0;
  if (tool_ == Tool::kRegion) return set_layout(with_new_region(layout(), *selection_));
  if (tool_ == Tool::kCage) return set_layout(with_cage_split(layout(), *selection_));
  set_value(0, false);
}

void CellEditor::drag_to(int cell) {
  if (!selection_ || !edits_layout()) return;
  const auto extended = tool_ == Tool::kRegion ? with_region_extended : with_cage_extended;
  Layout next = extended(layout(), *selection_, cell);
  if (next != layout()) set_layout(std::move(next), std::exchange(has_dragged_, true));
}

void CellEditor::set_value(int value, bool amends) {
  if (tool_ == Tool::kCage) return set_layout(with_cage_sum(layout(), *selection_, value), amends);
  if (tool_ == Tool::kEntry) return set_entry(*selection_, value, amends);
  set_given(*selection_, value, amends);
}

void CellEditor::set_given(int cell, int value, bool amends) {
  Edits next = edits();
  next.corrections.givens[cell] = value;
  next.learned.erase(cell);
  // A cell under a finger or in glare says nothing about how the book prints its digits.
  const cv::Mat& crop = reading_->cells[cell].crop;
  const std::optional<int> digit = digit_to_learn(value, layout().alphabet);
  if (digit && !crop.empty() && !reading_->conditions.hides(cell) && !next.corrections.typed)
    next.learned[cell] = {crop, *digit};
  history_.commit(page_id_, std::move(next), amends);
}

void CellEditor::set_entry(int cell, int value, bool amends) {
  Edits next = edits();
  next.corrections.entries[cell] = value;
  next.entries_as_read[cell] = reading_->entries_as_read[cell];
  if (reading_->verdict.givens[cell] != 0 && value != 0) {
    next.corrections.givens[cell] = 0;  // the player's digit was taken for print
    next.learned.erase(cell);
  }
  history_.commit(page_id_, std::move(next), amends);
}

void CellEditor::set_layout(std::optional<Layout> layout, bool amends) {
  Edits next = edits();
  next.corrections.layout = std::move(layout);
  history_.commit(page_id_, std::move(next), amends);
}

void CellEditor::undo() {
  typed_number_ = 0;
  has_dragged_ = false;
  history_.undo(page_id_);
}

}  // namespace lens::ui
