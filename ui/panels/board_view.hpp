#pragma once

#include "ui/gl/gl_objects.hpp"
#include "ui/model/session.hpp"
#include "ui/panels/board_pen.hpp"

namespace lens::ui {

// The board itself: its picture, the selection, and the clicks and drags on it.
class BoardView {
 public:
  void draw(Session& session, float side);

 private:
  // All that the picture depends on.
  struct Subject {
    SharedReading reading;
    Coaching coaching;
    Puzzle puzzle;
    Play play;
    Disclosure disclosure;
    int cell_px = 0;
    const void* original = nullptr;  // its pixels

    bool operator==(const Subject&) const = default;
  };

  const cv::Mat& original_of(Session& session, int cell_px);

  BoardPen pen_;
  cv::Mat original_;
  std::tuple<int, float, int, int> original_key_;  // its page, sharpness, margin and size
  CpuPainter painter_;
  Texture picture_;
  Subject pictured_;
  bool is_adding_ = false;  // the drag adds to the selection
};

}  // namespace lens::ui
