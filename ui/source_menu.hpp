#pragma once

#include "media/camera_list.hpp"
#include "ui/session.hpp"

namespace lens::ui {

// The toolbar's first button, and the menu under it: cameras and their settings, the demo, a file or a URL.
class SourceMenu {
 public:
  void draw(Session& session, bool compact);

 private:
  void draw_choices(Session& session);
  void draw_location_field(Session& session);
  [[nodiscard]] std::string name_of(const SourceSpec& source) const;

  std::vector<CameraInfo> cameras_ = list_cameras();
  std::array<char, 1024> location_{};
};

}  // namespace lens::ui
