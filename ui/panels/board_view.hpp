#pragma once

#include "ui/gl/gl_objects.hpp"
#include "ui/model/session.hpp"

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

    bool operator==(const Subject&) const = default;
  };

  CpuPainter painter_;
  Texture picture_;
  Subject pictured_;
  bool is_adding_ = false;  // the drag adds to the selection
};

}  // namespace lens::ui
