#pragma once

#include "ui/gl_objects.hpp"
#include "ui/session.hpp"
#include "ui/theme.hpp"

namespace lens::ui {

// The last puzzle as a clean board, where cells can be corrected, above the sharpest frame that showed it.
class BoardPanel {
 public:
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);

 private:
  void draw_picture(const std::shared_ptr<const KeptPage>& page, float side);

  CpuPainter painter_;
  Texture picture_;
  std::shared_ptr<const KeptPage> pictured_;
  int picture_px_ = 0;
};

}  // namespace lens::ui
