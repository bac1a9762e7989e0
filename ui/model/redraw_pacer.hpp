#pragma once

#include <algorithm>

namespace lens::ui {

// The recording comes first: while it falls behind, the window waits longer between its pictures.
class RedrawPacer {
 public:
  // Call before each redraw. False to leave it out. `now` is in seconds.
  bool allows(double now, bool is_recording_behind) {
    constexpr double kLongestPauseSeconds = 0.2;
    constexpr double kStepSeconds = 0.04;
    if (now < drawn_at_ + pause_) return false;
    // It backs off quickly, and comes back over a second or two.
    pause_ = std::clamp(pause_ + (is_recording_behind ? kStepSeconds : -kStepSeconds / 8), 0.0,
                        kLongestPauseSeconds);
    drawn_at_ = now;
    return true;
  }

 private:
  double drawn_at_ = 0;
  double pause_ = 0;
};

}  // namespace lens::ui
