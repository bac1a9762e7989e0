#include "ui/model/counters.hpp"

#include "vision/statistics.hpp"

namespace lens::ui {

void Counters::displayed(const LiveView* view) {
  ++redraws_;
  if (view == nullptr || view->snapshot.frame.index == last_index_) return;
  const Frame& frame = view->snapshot.frame;
  last_index_ = frame.index;
  last_time_ = now_seconds();
  if (latencies_ms_.empty()) {
    first_index_ = frame.index;
    first_time_ = last_time_;
  }
  latencies_ms_.push_back(static_cast<float>(1000 * (last_time_ - frame.time)));
  for (const GridView& grid : view->snapshot.grids) {
    if (grid.status() != Status::kSolved) {
      unsolved_since_.try_emplace(grid.id, frame.time);
    } else if (const auto waiting = unsolved_since_.extract(grid.id)) {
      longest_solve_ms_ = std::max(longest_solve_ms_, 1000 * (last_time_ - waiting.mapped()));
    }
  }
}

Counters::Report Counters::report() const {
  return {.seconds = last_time_ - first_time_,
          .frames_shown = std::ssize(latencies_ms_),
          .frames_captured = last_index_ - first_index_ + 1,
          .frames_recorded = frames_recorded_,
          .redraws = redraws_,
          .median_latency_ms = median(latencies_ms_),
          .longest_solve_ms = longest_solve_ms_};
}

}  // namespace lens::ui
