#pragma once

#include "ui/model/session.hpp"

namespace lens::ui {

// The toolbar's first button, and the menu under it: cameras and their settings, the demo, a file or a URL.
class SourceMenu {
 public:
  void draw(Session& session, bool compact);

 private:
  void draw_choices(Session& session);
  void draw_location_field(Session& session);
  void draw_screen_choices(Session& session);

  std::array<char, 1024> location_{};
  bool names_nothing_ = false;  // `location_`, when it was last tried
};

}  // namespace lens::ui
