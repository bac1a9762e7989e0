#pragma once

#include "ui/panels/board_view.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The last puzzle as a clean board, where it can be corrected, above the sharpest frame that showed it.
class BoardPanel {
 public:
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);

 private:
  void draw_picture(const Session& session, float side);

  BoardView board_;
  CpuPainter painter_;
  Texture picture_;
  std::shared_ptr<const KeptPage> pictured_;
  Disclosure pictured_disclosure_;
  int picture_px_ = 0;
};

}  // namespace lens::ui
