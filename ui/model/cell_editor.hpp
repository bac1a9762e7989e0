#pragma once

#include "ui/model/clue_draft.hpp"
#include "ui/model/lessons.hpp"

namespace lens::ui {

// Turns clicks and keys into edits of one page's Document. Main thread. It throws if learned digits cannot
// be saved; the edit itself has been made by then.
class CellEditor {
 public:
  // What typing and dragging change.
  enum class Tool { kGiven, kEntry, kRegion, kCage, kClue };

  CellEditor(Documents& documents, Lessons& lessons) : documents_(documents), lessons_(lessons) {}

  // Call regularly with the page on the board.
  void follow(const GridView& board);
  [[nodiscard]] int page_id() const { return page_id_; }

  void select(const GridView& grid, int cell);
  void move_selection(cv::Point step);
  // Also puts down a tool that edits the layout.
  void finish();
  [[nodiscard]] std::optional<int> selection() const { return selection_; }

  void set_tool(Tool tool);
  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] bool edits_layout() const { return tool_ != Tool::kGiven && tool_ != Tool::kEntry; }
  // Whether a digit typed into an empty cell of a solved puzzle is the player's or a given.
  void prefer_entries(bool on) { prefers_entries_ = on; }

  // False if the character means nothing to the selected cell. Two digits in a row make one number.
  bool type(char character);
  void erase();
  // Extends the selected region, cage or clue.
  void drag_to(int cell);
  void set_entry(int cell, int value);
  // None for the original one.
  void set_layout(std::optional<Layout> layout);
  void undo();

  // What the clue tool draws from now on. A clue that was taken up changes to it.
  void choose_clue(const RuleKind& kind, int form);
  [[nodiscard]] const Rule& chosen_clue() const { return chosen_clue_; }
  // These take an index into the layout's rules.
  void take_up_clue(int rule);
  void remove_clue(int rule);
  [[nodiscard]] const std::optional<ClueDraft>& draft() const { return draft_; }

  [[nodiscard]] bool can_undo() const { return has_page() && document().can_undo(); }

  [[nodiscard]] bool has_page() const { return documents_.find(page_id_) != nullptr; }
  // These need a page.
  [[nodiscard]] const Document& document() const { return *documents_.find(page_id_); }
  [[nodiscard]] const Layout& layout() const { return document().layout(); }
  [[nodiscard]] bool overrides_layout() const { return document().corrections().layout.has_value(); }

 private:
  void take_up(const GridView& grid);
  void move_to(int cell);
  void apply_draft();
  void set_value(int value, Document::Edit edit);
  void apply(const std::function<void(Document&)>& change);

  Documents& documents_;
  Lessons& lessons_;
  int board_page_id_ = 0;
  int page_id_ = 0;
  SharedReading reading_;  // of that page
  std::optional<int> selection_;
  Tool tool_ = Tool::kGiven;
  bool prefers_entries_ = false;
  int typed_number_ = 0;  // so far, in this cell
  bool has_dragged_ = false;
  Rule chosen_clue_;  // only its kind and form
  std::optional<ClueDraft> draft_;
  bool is_draft_taken_up_ = false;
};

}  // namespace lens::ui
