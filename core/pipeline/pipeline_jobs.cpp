// The half of Pipeline that hands out jobs and takes their results.

#include "pipeline/pipeline.hpp"

namespace lens {
namespace {

// Frames to wait before reading a page again. Short at first, when one more view is likeliest to help.
long frames_between_readings(const PageReading& reading, long longest) {
  return reading.solved() ? longest : std::min<long>(1 + reading.seen.views / 2, longest);
}

}  // namespace

bool Pipeline::is_settled(const PageReading& reading) const {
  const Verdict& verdict = reading.verdict;
  const bool is_clear =
      (verdict.status != Status::kUncertain || verdict.guess) && verdict.obstacle != Obstacle::kUnevenRegions;
  return reading.solved() || (is_clear && reading.seen.views >= options_.views_to_settle);
}

ReadJob& Pipeline::add_job(RememberedPage& page) {
  return jobs_.emplace_back(ReadJob{.page_id = page.id,
                                    .previous = page.reading,
                                    .corrections = page.corrections,
                                    .solved_pages = memory_.solved_pages(),
                                    .learned = learned_,
                                    .stop = page.read_job.emplace().get_token()});
}

void Pipeline::request_reading(Track& track, const Frame& frame) {
  RememberedPage* page = memory_.find(track.page_id);
  if (page == nullptr || page->read_job) return;
  PageView view{frame, track.tracker.lines()};
  const float cell_px = view.lines.mesh.cell_px();
  if (page->reading && !std::exchange(track.needs_proofreading, false)) {
    if (!track.confirmed || steps_ - page->read_at_step <
                                frames_between_readings(*page->reading, options_.max_frames_between_readings))
      return;
    const bool much_closer = std::min(cell_px, options_.largest_useful_cell_px) >
                             options_.closer_view_factor * page->read_at_cell_px;
    if (is_settled(*page->reading) && !much_closer) {
      if (track.changed.empty()) return;
      view.only_cells = track.changed;
    }
  }
  page->read_at_step = steps_;
  if (!view.only_cells) page->read_at_cell_px = cell_px;
  if (page->reading && !frame.still) view.earlier = track.recent;
  ReadJob& job = add_job(*page);
  job.grid_id = track.id;
  job.view = std::move(view);
}

// Only for the pages that someone is looking at.
void Pipeline::attend_to_pages() {
  for (RememberedPage& page : memory_.pages()) {
    if (page.id != held_page_id_ && std::ranges::find(tracks_, page.id, &Track::page_id) == tracks_.end()) {
      page.stop_jobs();
      continue;
    }
    const bool is_outdated = page.reading && (page.corrections != page.reading->corrections ||
                                              page.reading->verdict.status == Status::kReading);
    if (is_outdated && !page.read_job) add_job(page);
    if (std::optional<CoachJob> job = page.coach.next_job(page.id)) coach_jobs_.push_back(std::move(*job));
  }
}

void Pipeline::deliver(const ReadResult& result) {
  delivered_ms_.read += result.read_ms;
  delivered_ms_.solve += result.solve_ms;
  RememberedPage* page = memory_.find(result.page_id);
  if (page == nullptr) return;
  page->read_job.reset();
  if (!result.reading) {
    page->read_at_cell_px = 0;  // any view is now worth a whole reading
    return;
  }
  page->reading = result.reading;
  page->coach.follow(*page->reading);
  if (result.started_over && !page->corrections.empty()) start_over(*page);
  for (Track& track : tracks_) {
    if (track.id != result.grid_id || result.turn.index == 0) continue;
    track.tracker.turn(result.turn);
    track.paper.forget();
    track.recent.clear();
  }
}

// The corrections were for what the page seemed to be. They stay with its old id, and so with their Document.
void Pipeline::start_over(RememberedPage& page) {
  const int old_id = page.id;
  memory_.renumber(page);
  page.corrections = {};
  page.coach.stop_job();
  page.coach = {};
  page.coach.follow(*page.reading);
  for (Track& track : tracks_) {
    if (track.page_id == old_id) track.page_id = page.id;
  }
}

void Pipeline::deliver(const CoachResult& result) {
  if (RememberedPage* page = memory_.find(result.job.page_id)) page->coach.deliver(result);
}

void Pipeline::stop_jobs() {
  for (RememberedPage& page : memory_.pages()) page.stop_jobs();
}

}  // namespace lens
