#pragma once

#include "runtime/live_runner.hpp"

namespace lens::ui {

// What --benchmark reports. Main thread.
class Counters {
 public:
  struct Report {
    double seconds = 0;
    long frames_shown = 0;
    long frames_captured = 0;
    long frames_recorded = 0;
    long redraws = 0;
    double median_latency_ms = 0;  // from capture to display
    double longest_solve_ms = 0;   // from a grid's first frame to the display of its solution
  };

  // Call when `view` has reached the screen.
  void displayed(const LiveView* view);
  void recorded(long frames) { frames_recorded_ += frames; }
  [[nodiscard]] Report report() const;

 private:
  long redraws_ = 0;
  long frames_recorded_ = 0;
  long first_index_ = 0;
  long last_index_ = -1;
  double first_time_ = 0;
  double last_time_ = 0;
  std::vector<float> latencies_ms_;
  std::map<int, double> unsolved_since_;  // by grid id
  double longest_solve_ms_ = 0;
};

}  // namespace lens::ui
