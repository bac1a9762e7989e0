#pragma once

#include "ui/panels/source_menu.hpp"

namespace lens::ui {

class Toolbar {
 public:
  static constexpr float kHeightDp = 47;

  void draw(Session& session, const cv::Rect2f& area);

 private:
  SourceMenu source_menu_;
};

}  // namespace lens::ui
