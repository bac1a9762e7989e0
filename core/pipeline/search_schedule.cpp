#include "pipeline/search_schedule.hpp"

namespace lens {
namespace {

constexpr int kRoutineBudget = 500;  // cells: two grids
constexpr int kCellsPerRestingFrame = 120;
constexpr int kFramesBetweenPassesWhileFollowing = 7;
constexpr int kFineBands = 3;

// Every other pass is the usual one. The rest look for small grids, dark screens and large grids in turn.
SearchPass routine_pass(int turn) {
  SearchPass pass{.cell_budget = kRoutineBudget};
  if (turn % 2 == 0) return pass;
  const int rare = turn / 2 % (kFineBands + 2);
  if (rare < kFineBands) {
    pass.halvings_from_coarse = -1;
    pass.band = (rare + 1) % kFineBands;  // the middle first
    pass.band_count = kFineBands;
  } else if (rare == kFineBands) {
    pass.tone = LineTone::kLight;
  } else {
    pass.halvings_from_coarse = 1;
  }
  return pass;
}

}  // namespace

std::optional<SearchPass> SearchSchedule::next(bool following) {
  if (eager_frames_ > 0 && (!following || eager_frames_ == kEagerFrames)) {
    const int attempt = kEagerFrames - eager_frames_--;
    const std::array<SearchPass, kEagerFrames> attempts = {{{0, eager_tone_},
                                                            {-1, eager_tone_},
                                                            {1, eager_tone_},
                                                            {0, LineTone::kDark},
                                                            {0, LineTone::kLight},
                                                            {0, eager_tone_}}};
    resting_frames_ = 0;
    return attempts[attempt];
  }
  eager_frames_ = 0;
  if (resting_frames_ > 0) {
    --resting_frames_;
    return std::nullopt;
  }
  resting_frames_ = following ? kFramesBetweenPassesWhileFollowing : 0;
  return routine_pass(turn_++);
}

void SearchSchedule::report(const SearchResult& result) {
  constexpr int kLongestRest = 4;
  resting_frames_ += std::min(result.cells_measured / kCellsPerRestingFrame, kLongestRest);
}

void SearchSchedule::hurry(LineTone tone) {
  eager_frames_ = kEagerFrames;
  eager_tone_ = tone;
}

}  // namespace lens
