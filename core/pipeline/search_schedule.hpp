#pragma once

#include <optional>

#include "vision/detect/detector.hpp"

namespace lens {

// Decides which frames are searched for new grids, and how. It counts frames and work, never time, so that
// a video gives the same result on every run.
class SearchSchedule {
 public:
  // Call once per frame. `following` tells whether some grid is being tracked.
  std::optional<SearchPass> next(bool following);

  // Call with the result of each pass that next() gave.
  void report(const SearchPass& pass, const SearchResult& result);

  // A grid was just lost, and is probably still there.
  void hurry(LineTone tone);

 private:
  static constexpr int kEagerFrames = 6;

  int eager_frames_ = kEagerFrames;
  LineTone eager_tone_ = LineTone::kDark;
  int resting_frames_ = 0;
  int turn_ = 0;
  // In a scene with more lattices than one pass can afford, the next pass goes on where the last one stopped.
  VisitedCells dismissed_;
};

}  // namespace lens
