#pragma once

#include "ui/model/cell_editor.hpp"
#include "ui/panels/board_place.hpp"

namespace lens::ui {

// Turns drags on the board into the player's lines and borders.
class BoardPen {
 public:
  // Call right after the board's widget.
  void follow_mouse(CellEditor& editor, const BoardPlace& place);

 private:
  cv::Point last_;          // the cell or the corner that the drag has reached
  bool is_border_ = false;  // the drag began at a corner
  bool has_drawn_ = false;
};

void draw_pen_strokes(const Corrections& corrections, const BoardPlace& place);

}  // namespace lens::ui
