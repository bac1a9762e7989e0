#pragma once

#include <optional>

#include "vision/detect/detector.hpp"

namespace lens {

struct ScheduleOptions {
  // Cells that a routine pass may visit: about one grid. More finds a grid in clutter sooner, in longer
  // frames.
  int routine_cell_budget = 250;
  // Frames between passes while a grid is followed. Fewer finds a second grid sooner, and costs more.
  int frames_between_passes = 9;
  // Dismissed cells are looked at again once there are this many.
  int max_dismissed_cells = 2000;
};

// Decides which frames are searched for new grids, and how. It counts frames and work, never time, so that
// a video gives the same result on every run.
class SearchSchedule {
 public:
  explicit SearchSchedule(const ScheduleOptions& options) : options_(options) {}

  // Call once per frame. `following` tells whether some grid is being tracked.
  std::optional<SearchPass> next(bool following);

  // Call with the result of each pass that next() gave.
  void report(const SearchPass& pass, const SearchResult& result);

  // A grid was just lost, and is probably still there.
  void hurry(LineTone tone);

 private:
  static constexpr int kEagerFrames = 6;

  ScheduleOptions options_;
  int eager_frames_ = kEagerFrames;
  LineTone eager_tone_ = LineTone::kDark;
  int resting_frames_ = 0;
  int turn_ = 0;
  // In a scene with more lattices than one pass can afford, the next pass goes on where the last one stopped.
  VisitedCells dismissed_;
};

}  // namespace lens
