#include "pipeline/search_schedule.hpp"

#include <utility>

namespace lens {
namespace {

constexpr int kFineBands = 4;

// Every other pass is the usual one. The rest look for small grids, dark screens and large grids in turn.
SearchPass routine_pass(int turn, int cell_budget) {
  SearchPass pass{.cell_budget = cell_budget};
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
  resting_frames_ = following ? options_.frames_between_passes : 0;
  SearchPass pass = routine_pass(turn_++, options_.routine_cell_budget);
  pass.dismissed = &dismissed_;
  return pass;
}

void SearchSchedule::report(const SearchPass& pass, const SearchResult& result) {
  const bool is_usual_pass = pass.halvings_from_coarse == 0 && pass.tone == LineTone::kDark;
  if ((result.is_complete && is_usual_pass) ||
      std::cmp_greater(dismissed_.size(), options_.max_dismissed_cells))
    dismissed_ = {};
  if (result.is_complete) return;
  if (result.grids.empty()) dismissed_.add(result.visited);
  resting_frames_ = 1 + 3 * resting_frames_ / 2;
}

void SearchSchedule::hurry(LineTone tone) {
  eager_frames_ = kEagerFrames;
  eager_tone_ = tone;
}

}  // namespace lens
