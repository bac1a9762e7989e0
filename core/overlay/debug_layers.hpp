#pragma once

#include <deque>

#include "overlay/draw_list.hpp"
#include "overlay/layers.hpp"

namespace lens {

struct FrameStats {
  double interval_ms = 0;  // since the frame before
  StageTimes ms;
  long skipped = 0;  // frames passed over since the one before
};

// The last few seconds, for the plots.
class StatsHistory {
 public:
  static constexpr std::size_t kLength = 120;

  void add(const FrameStats& stats) {
    if (frames_.size() == kLength) frames_.pop_front();
    frames_.push_back(stats);
  }
  [[nodiscard]] const std::deque<FrameStats>& frames() const { return frames_; }

 private:
  std::deque<FrameStats> frames_;
};

void add_debug_layers(const Snapshot& snapshot, LayerSet layers, const StatsHistory& stats, DrawList& list);

}  // namespace lens
