#include "ui/model/cell_editor.hpp"

#include "overlay/board_picture.hpp"
#include "puzzle/sums.hpp"
#include "ui/model/layout_edits.hpp"

namespace lens::ui {
namespace {

Pencil pencil_of(CellEditor::Tool tool) {
  return tool == CellEditor::Tool::kCentre   ? Pencil::kCentre
         : tool == CellEditor::Tool::kCorner ? Pencil::kCorner
                                             : Pencil::kColour;
}

CellEditor::Tool for_typing(CellEditor::Tool tool) {
  return tool == CellEditor::Tool::kPen ? CellEditor::Tool::kEntry : tool;
}

}  // namespace

void CellEditor::follow(const GridView& board) {
  // A grid that was just clicked on the video may not have reached the board yet.
  const bool is_another =
      std::exchange(board_page_id_, board.page_id) != board.page_id && page_id_ != board.page_id;
  if (is_another) page_id_ = board.page_id;
  if (page_id_ == board.page_id && reading_ != board.reading) take_up(board);
  if (!is_another) return;
  finish();
  tool_ = first_tool();
}

void CellEditor::take_up(const GridView& grid) {
  page_id_ = grid.page_id;
  reading_ = grid.reading;
  std::ranges::copy(documents_.follow(grid), std::back_inserter(replaced_));
  lessons_.follow(page_id_, *reading_, document());
}

// A board without any clue is there to be typed into.
CellEditor::Tool CellEditor::first_tool() const {
  if (!has_page() || !reading_->stated) return Tool::kEntry;
  const Puzzle puzzle = document().puzzle();
  const bool is_bare =
      std::ranges::max(puzzle.givens) == 0 && marks_to_draw(*reading_, puzzle.layout).empty();
  return is_bare ? Tool::kGiven : Tool::kEntry;
}

void CellEditor::set_playing(bool on) {
  if (std::exchange(is_playing_, on) == on || edits_layout()) return;
  if (!on) finish();
  tool_ = first_tool();
}

void CellEditor::select(const GridView& grid, int cell) {
  const bool is_another = page_id_ != grid.page_id;
  take_up(grid);
  if (is_another) tool_ = first_tool();
  selected_.clear();
  move_to(cell);
}

void CellEditor::move_selection(cv::Point step, bool extends) {
  if (!has_page()) return;
  const Shape& shape = layout().shape;
  if (!selection_) return move_to(shape.cell_count() / 2);
  const int extent = shape.extent();
  Place place = shape.place_of(*selection_);
  do {
    place = {(place.row + step.y + extent) % extent, (place.column + step.x + extent) % extent};
  } while (!shape.cell_at(place));
  const Cell next = *shape.cell_at(place);
  if (extends && edits_layout()) {
    drag_to(next);
    selection_ = next;
    selected_ = {next};
    return;
  }
  if (!extends) selected_.clear();
  move_to(next);
}

void CellEditor::toggle_selected(int cell) {
  if (edits_layout()) return;
  if (selected_.erase(cell) == 0) return move_to(cell);
  selection_ = selected_.empty() ? std::nullopt : std::optional(*selected_.begin());
}

void CellEditor::select_all() {
  for (Cell cell = 0; has_page() && !edits_layout() && cell < layout().cell_count(); ++cell)
    selected_.insert(cell);
  if (!selection_ && !selected_.empty()) selection_ = 0;
}

void CellEditor::select_matching() {
  if (!selection_ || edits_layout()) return;
  const Board digits = document().digits();
  for (Cell cell = 0; cell < std::ssize(digits); ++cell) {
    if (digits[cell] != 0 && digits[cell] == digits[*selection_]) selected_.insert(cell);
  }
}

void CellEditor::move_to(int cell) {
  selection_ = cell;
  selected_.insert(cell);
  typed_number_ = 0;
  has_dragged_ = is_draft_taken_up_ = false;
  if (tool_ == Tool::kClue) {
    draft_.emplace(layout(), *chosen_clue_.kind, chosen_clue_.form, cell);
    // A cage may have one cell, but a click alone more likely selects.
    if (chosen_clue_.kind->info.most_numbers == 0) apply_draft();
  }
}

void CellEditor::finish() {
  selection_.reset();
  selected_.clear();
  draft_.reset();
  if (edits_layout() || !is_playing_) tool_ = first_tool();
}

void CellEditor::set_tool(Tool tool) {
  tool_ = tool;
  typed_number_ = 0;
  draft_.reset();
}

bool CellEditor::type(char character, std::optional<Tool> pen) {
  if (!selection_) return false;
  const Tool tool = edits_layout() ? tool_ : for_typing(pen.value_or(tool_));
  const int size = layout().size();
  const Alphabet alphabet = layout().alphabet;
  const bool is_digit = character >= '0' && character <= '9';
  if (tool == Tool::kRegion) return is_digit;
  if (tool == Tool::kClue) {
    if (is_digit && draft_) draft_->type(character - '0');
    apply_draft();
    return is_digit;
  }
  if (is_digit && (tool == Tool::kCage || (alphabet == Alphabet::kNumbers && tool <= Tool::kEntry))) {
    const int largest = tool == Tool::kCage ? triangle(size) : size;
    const int longer = 10 * typed_number_ + character - '0';
    const bool carries_on = typed_number_ > 0 && longer <= largest;
    typed_number_ = carries_on ? longer : character - '0';
    set_value(typed_number_, carries_on ? Document::Edit::kAmends : Document::Edit::kNew, tool);
    return true;
  }
  const int value = tool == Tool::kCage ? 0
                    : tool == Tool::kColour
                        ? value_of(character, Alphabet::kDigitsThenLetters, Play::kColourCount).value_or(0)
                        : value_of(character, alphabet, size).value_or(0);
  if (value != 0) enter(value, tool);
  if (value == 0 && character == '0' && tool <= Tool::kEntry) set_value(0, Document::Edit::kNew, tool);
  return value != 0 || is_digit;
}

void CellEditor::enter(int value, std::optional<Tool> pen) {
  if (!selection_ || edits_layout()) return;
  const Tool tool = for_typing(pen.value_or(tool_));
  typed_number_ = 0;
  if (tool > Tool::kEntry) return toggle_mark(value, pencil_of(tool));
  const Board entries = document().play().entries;
  const bool is_there =
      is_playing_ && tool == Tool::kEntry &&
      std::ranges::all_of(selected_without_givens(), [&](Cell cell) { return entries[cell] == value; });
  set_value(is_there ? 0 : value, Document::Edit::kNew, tool);
}

// It is taken away only if all of the cells have it.
void CellEditor::toggle_mark(int value, Pencil pencil) {
  const Play play = document().play();
  const Board digits = document().digits();
  const std::vector<ValueSet>& marks = marks_of(play, pencil);
  std::vector<Cell> cells;
  std::ranges::copy_if(selected_, std::back_inserter(cells),
                       [&](Cell cell) { return pencil == Pencil::kColour || digits[cell] == 0; });
  const bool is_there =
      std::ranges::all_of(cells, [&](Cell cell) { return (marks[cell] & just(value)) != 0; });
  change_each(cells, Document::Edit::kNew, [&](Document& document, Cell cell, Document::Edit edit) {
    document.set_marks(cell, pencil, is_there ? marks[cell] & ~just(value) : marks[cell] | just(value), edit);
  });
}

// One kind of thing at a time: the tool's own if the cells have any, and else the one on top.
void CellEditor::erase_play() {
  const Play play = document().play();
  for (const Tool tool : {tool_, Tool::kEntry, Tool::kCentre, Tool::kCorner, Tool::kColour}) {
    std::vector<Cell> cells;
    std::ranges::copy_if(selected_, std::back_inserter(cells), [&](Cell cell) {
      if (tool != Tool::kEntry) return marks_of(play, pencil_of(tool))[cell] != 0;
      return play.entries[cell] != 0 || std::ranges::binary_search(reading_->entries.illegible, cell);
    });
    if (cells.empty()) continue;
    return change_each(cells, Document::Edit::kNew, [&](Document& document, Cell cell, Document::Edit edit) {
      if (tool == Tool::kEntry) return document.set_entry(cell, 0, edit);
      document.set_marks(cell, pencil_of(tool), 0, edit);
    });
  }
}

std::vector<Cell> CellEditor::selected_without_givens() const {
  const Board givens = document().givens_in_view();
  std::vector<Cell> cells;
  std::ranges::copy_if(selected_, std::back_inserter(cells), [&](Cell cell) { return givens[cell] == 0; });
  return cells;
}

void CellEditor::change_each(const std::vector<Cell>& cells, Document::Edit edit,
                             const std::function<void(Document&, Cell, Document::Edit)>& change) {
  apply([&](Document& document) {
    for (const Cell cell : cells) change(document, cell, std::exchange(edit, Document::Edit::kAmends));
  });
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
  if (tool_ == Tool::kPen) return erase_strokes();
  if (tool_ != Tool::kGiven) return erase_play();
  set_value(0, Document::Edit::kNew, tool_);
}

void CellEditor::drag_to(int cell) {
  if (!selection_) return;
  if (!edits_layout()) {
    if (!selected_.contains(cell)) move_to(cell);
    return;
  }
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

void CellEditor::set_value(int value, Document::Edit edit, Tool tool) {
  if (tool == Tool::kCage) {
    return apply([&](Document& document) {
      document.set_layout(with_cage_sum(document.layout(), *selection_, value), edit);
    });
  }
  if (tool == Tool::kGiven && selected_.size() == 1) lessons_.note(page_id_, *reading_, *selection_, value);
  const std::vector<Cell> cells =
      tool == Tool::kEntry ? selected_without_givens() : std::vector(selected_.begin(), selected_.end());
  has_refused_ = cells.empty();
  change_each(cells, edit, [&](Document& document, Cell cell, Document::Edit each) {
    if (tool != Tool::kEntry) return document.set_given(cell, value, each);
    document.set_entry(cell, value, each);
    // A typed 1 may be the start of a larger number.
    if (typed_number_ != 1) clear_marks_seeing(document, cell, value);
  });
}

void CellEditor::set_entry(int cell, int value) {
  apply([&](Document& document) {
    document.set_entry(cell, value);
    clear_marks_seeing(document, cell, value);
  });
}

void CellEditor::set_told(ToldRules told) {
  apply([&](Document& document) { document.set_told(std::move(told)); });
}

void CellEditor::set_layout(std::optional<Layout> layout) {
  draft_.reset();
  apply([&](Document& document) { document.set_layout(std::move(layout)); });
}

void CellEditor::apply(const std::function<void(Document&)>& change) {
  documents_.edit(page_id_, change);
  if (has_page()) lessons_.follow(page_id_, *reading_, document());
}

void CellEditor::undo() {
  draft_.reset();
  typed_number_ = 0;
  has_dragged_ = false;
  apply(&Document::undo);
}

void CellEditor::redo() {
  draft_.reset();
  typed_number_ = 0;
  apply(&Document::redo);
}

void CellEditor::restore_givens() {
  Corrections kept = document().corrections();
  kept.givens.clear();
  apply([&](Document& document) { document.set_corrections(kept); });
}

void CellEditor::clear_play() {
  const Corrections kept{.givens = document().corrections().givens,
                         .layout = document().corrections().layout,
                         .told = document().corrections().told};
  apply([&](Document& document) { document.set_corrections(kept); });
}

}  // namespace lens::ui
