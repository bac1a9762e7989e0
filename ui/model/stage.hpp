#pragma once

#include "runtime/live_runner.hpp"

namespace lens::ui {

// Decides whether the picture or the board has the main view. Main thread.
class Stage {
 public:
  // Call regularly. `view` may be null, and `now` is in seconds.
  void follow(const LiveView* view, const CaptureState& capture, double now);
  // For a new source, which starts with its picture unless it has none.
  void restart() { *this = {}; }
  // The user's choice holds until the page is next raised or lowered.
  void choose(bool board) { choice_ = board; }

  [[nodiscard]] bool shows_board() const { return has_board_ && choice_.value_or(is_page_away_); }

 private:
  bool has_board_ = false;
  bool is_page_away_ = false;
  std::optional<bool> choice_;
  std::optional<double> last_seen_;  // when a grid was last in view, and since when one has been
  std::optional<double> seen_since_;
};

}  // namespace lens::ui
