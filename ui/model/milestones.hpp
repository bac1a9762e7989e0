#pragma once

#include <utility>

namespace lens::ui {

// Tells when there is cause for the chime: a new puzzle is solved, or the player has finished one.
class Milestones {
 public:
  // Call regularly while a solved page is on the board.
  bool is_reached(int page_id, bool is_finished) {
    const bool was_finished = std::exchange(is_finished_, is_finished);
    return std::exchange(page_id_, page_id) != page_id || (is_finished && !was_finished);
  }

 private:
  int page_id_ = 0;
  bool is_finished_ = false;
};

}  // namespace lens::ui
