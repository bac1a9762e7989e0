#pragma once

#include <opencv2/core.hpp>

namespace lens::ui {

// Where each panel lies in the window. One that is not shown is empty.
struct PanelLayout {
  cv::Rect2f toolbar;
  cv::Rect2f body;  // between the two bars
  cv::Rect2f video;
  cv::Rect2f large_board;
  cv::Rect2f side;
  cv::Rect2f home;
  cv::Rect2f coach;
  cv::Rect2f notices;
};

struct PanelChoice {
  bool has_side = true;
  bool is_playing = false;
  bool has_picture = true;  // that is worth a corner in play
  bool is_home = false;
  bool is_library = false;
  float hint_height = 0;  // that the bar would like
};

PanelLayout lay_out_panels(cv::Size2f window, const PanelChoice& choice);

}  // namespace lens::ui
