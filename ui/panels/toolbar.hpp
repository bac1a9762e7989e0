#pragma once

#include "ui/panels/source_menu.hpp"

namespace lens::ui {

class Toolbar {
 public:
  static constexpr float kHeightDp = 47;

  void draw(Session& session, const cv::Rect2f& area);
  // Puts the cursor into the field with the page's number.
  void ask_for_page() { asks_for_page_ = true; }

 private:
  SourceMenu source_menu_;
  bool asks_for_page_ = false;
};

}  // namespace lens::ui
