#pragma once

#include <set>
#include <utility>

#include "ui/model/aids.hpp"
#include "ui/model/clue_draft.hpp"
#include "ui/model/lessons.hpp"

namespace lens::ui {

// Turns clicks and keys into edits of one page's Document. Main thread.
class CellEditor {
 public:
  // What typing and dragging change.
  enum class Tool { kGiven, kEntry, kCorner, kCentre, kColour, kPen, kRegion, kCage, kClue };

  CellEditor(Documents& documents, Lessons& lessons) : documents_(documents), lessons_(lessons) {}

  // Call regularly with the page on the board.
  void follow(const GridView& board);
  [[nodiscard]] int page_id() const { return page_id_; }

  void select(const GridView& grid, int cell);
  // Without a selection, it starts one in the middle.
  void move_selection(cv::Point step, bool extends = false);
  void toggle_selected(int cell);
  void select_all();
  // Every cell that shows the same digit as the one that was selected last.
  void select_matching();
  // Also puts down a tool that edits the layout.
  void finish();
  // The cell that was selected last, and all of them.
  [[nodiscard]] std::optional<int> selection() const { return selection_; }
  [[nodiscard]] const std::set<Cell>& selected() const { return selected_; }

  // Typing is play, unless kGiven is chosen or the board has no clue yet.
  void set_tool(Tool tool);
  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] bool edits_layout() const { return tool_ >= Tool::kRegion; }
  void set_playing(bool on);
  // Whether the player's digit has been typed onto nothing but givens since the last call.
  bool take_refusal() { return std::exchange(has_refused_, false); }
  // The cells in which a written digit has replaced a typed one since the last call.
  std::vector<Cell> take_replaced() { return std::exchange(replaced_, {}); }

  // False if the character means nothing to the selected cell. Two digits in a row make one number.
  // `pen` stands in for the tool this once.
  bool type(char character, std::optional<Tool> pen = std::nullopt);
  // A value or a colour's number, as from the number pad.
  void enter(int value, std::optional<Tool> pen = std::nullopt);
  void erase();
  // Extends the selection, or the selected region, cage or clue.
  void drag_to(int cell);
  void set_entry(int cell, int value);
  // As centre marks, in the selected cells if there are several, and else in all that have none.
  void fill_in_candidates();
  // Whether a digit takes itself out of the marks of the cells that it sees.
  void set_clears_marks(bool on) { clears_marks_ = on; }
  // Draws it, or rubs it out if it is there. A stroke that `goes_on` does what the one before it did.
  void draw_stroke(Cell from, Cell to, bool is_border, bool goes_on);
  // From the selected cell: a line to its neighbour, which is then selected, or the border between them.
  void draw_toward(cv::Point step, bool is_border);
  void set_told(ToldRules told);
  // None for the original one.
  void set_layout(std::optional<Layout> layout);
  void undo();
  void redo();
  // Each takes away what was typed, as one edit.
  void restore_givens();
  void clear_play();

  // What the clue tool draws from now on. A clue that was taken up changes to it.
  void choose_clue(const RuleKind& kind, int form);
  [[nodiscard]] const Rule& chosen_clue() const { return chosen_clue_; }
  // These take an index into the layout's rules.
  void take_up_clue(int rule);
  void remove_clue(int rule);
  [[nodiscard]] const std::optional<ClueDraft>& draft() const { return draft_; }

  [[nodiscard]] bool can_undo() const { return has_page() && document().can_undo(); }

  [[nodiscard]] bool can_redo() const { return has_page() && document().can_redo(); }
  [[nodiscard]] bool has_page() const { return documents_.find(page_id_) != nullptr; }
  // These need a page.
  [[nodiscard]] const Document& document() const { return *documents_.find(page_id_); }
  [[nodiscard]] const Aids& aids();
  [[nodiscard]] const Layout& layout() const { return document().layout(); }
  [[nodiscard]] bool overrides_layout() const { return document().corrections().layout.has_value(); }

 private:
  void take_up(const GridView& grid);
  void move_to(int cell);
  void apply_draft();
  void set_value(int value, Document::Edit edit, Tool tool);
  void toggle_mark(int value, Pencil pencil);
  void erase_play();
  void erase_strokes();
  void clear_marks_seeing(Document& document, Cell cell, int value);
  void change_each(const std::vector<Cell>& cells, Document::Edit edit,
                   const std::function<void(Document&, Cell, Document::Edit)>& change);
  [[nodiscard]] std::vector<Cell> selected_without_givens() const;
  [[nodiscard]] Tool first_tool() const;
  void apply(const std::function<void(Document&)>& change);

  Documents& documents_;
  Lessons& lessons_;
  int board_page_id_ = 0;
  int page_id_ = 0;
  SharedReading reading_;  // of that page
  std::optional<int> selection_;
  std::set<Cell> selected_;
  std::vector<Cell> replaced_;
  Aids aids_;
  bool clears_marks_ = false;
  bool is_stroke_drawn_ = true;
  bool is_playing_ = false;
  Tool tool_ = Tool::kEntry;
  bool has_refused_ = false;
  int typed_number_ = 0;  // so far, in this cell
  bool has_dragged_ = false;
  Rule chosen_clue_;  // only its kind and form
  std::optional<ClueDraft> draft_;
  bool is_draft_taken_up_ = false;
};

}  // namespace lens::ui
