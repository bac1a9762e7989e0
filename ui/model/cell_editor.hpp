#pragma once

#include "ui/model/edit_history.hpp"

namespace lens::ui {

// Turns clicks and keys into corrections of one page. Main thread. It throws as EditHistory does.
class CellEditor {
 public:
  // What typing and dragging change.
  enum class Tool { kGiven, kEntry, kRegion, kCage };

  explicit CellEditor(EditHistory& history) : history_(history) {}

  // Call regularly with the page on the board.
  void follow(const GridView& board);
  [[nodiscard]] int page_id() const { return page_id_; }

  void select(const GridView& grid, int cell);
  void move_selection(cv::Point step);
  // Also puts down the region or cage tool.
  void finish();
  [[nodiscard]] std::optional<int> selection() const { return selection_; }

  void set_tool(Tool tool);
  [[nodiscard]] Tool tool() const { return tool_; }
  [[nodiscard]] bool edits_layout() const { return tool_ == Tool::kRegion || tool_ == Tool::kCage; }
  // Whether a digit typed into an empty cell of a solved puzzle is the player's or a given.
  void prefer_entries(bool on) { prefers_entries_ = on; }

  // False if the character means nothing to the selected cell. Two digits in a row make one number.
  bool type(char character);
  void erase();
  // Extends the selected region or cage.
  void drag_to(int cell);
  void set_entry(int cell, int value, bool amends = false);
  // None for the layout that was read.
  void set_layout(std::optional<Layout> layout, bool amends = false);
  void undo();

  // These need a page.
  [[nodiscard]] Layout layout() { return edits().corrections.layout.value_or(Layout(*reading_->rules)); }
  [[nodiscard]] bool overrides_layout() { return has_read_layout() && edits().corrections.layout; }
  [[nodiscard]] bool has_read_layout() { return !edits().corrections.typed; }

 private:
  const Edits& edits() { return history_.present(page_id_, *reading_); }
  void move_to(int cell);
  void set_value(int value, bool amends);
  void set_given(int cell, int value, bool amends);
  void drop_outdated_entries();

  EditHistory& history_;
  int board_page_id_ = 0;
  int page_id_ = 0;
  SharedReading reading_;  // of that page
  std::optional<int> selection_;
  Tool tool_ = Tool::kGiven;
  bool prefers_entries_ = false;
  int typed_number_ = 0;  // so far, in this cell
  bool has_dragged_ = false;
};

}  // namespace lens::ui
