#pragma once

#include "ui/panels/board_view.hpp"
#include "ui/panels/rules_menu.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The last puzzle as a clean board, where it can be corrected, above the sharpest frame that showed it.
class BoardPanel {
 public:
  // In play the board is not in it, and a number pad is.
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);
  void draw_large_board(Session& session, const cv::Rect2f& area);

 private:
  void draw_picture(const Session& session, float side);
  void draw_explanation(Session& session);
  void draw_cell_tools(Session& session, int cell);
  bool draw_cell_photo(Session& session, int cell);

  BoardView board_;
  RulesMenu rules_menu_;
  CpuPainter painter_;
  Texture picture_;
  std::shared_ptr<const KeptPage> pictured_;
  Disclosure pictured_disclosure_;
  int picture_px_ = 0;
  Texture cell_photo_;
  std::pair<std::shared_ptr<const KeptPage>, int> cell_pictured_;
};

}  // namespace lens::ui
