// The half of Pipeline that hands out jobs and takes their results.

#include "pipeline/definite_status.hpp"
#include "pipeline/entries.hpp"
#include "pipeline/pipeline.hpp"

namespace lens {
namespace {

using Renewal = RememberedPage::Renewal;

// Frames to wait before reading a page again. Short at first, when one more view is likeliest to help.
long frames_between_readings(const PageReading& reading, long longest) {
  return reading.solved() ? longest : std::min<long>(1 + reading.seen.views / 2, longest);
}

// A job that starts from this has to judge the page, and cannot keep the earlier answer.
PageReading unjudged(PageReading reading) {
  reading.verdict = {.puzzle = std::move(reading.verdict.puzzle)};
  return reading;
}

// Earlier views would outvote a changed digit or clue. Those of the player's entries are kept, as handwriting
// needs good ones, and so are the words, until a view has as many.
SharedReading without_its_print(const PageReading& remembered) {
  PageReading reading = unjudged(remembered);
  reading.seen.views = 1;  // stands for all earlier ones; with none, it would count as a new page
  if (reading.seen.is_examined && !reading.corrections.layout) {
    reading.seen.drawn = {};
    reading.seen.clues = {};
    reading.seen.text.worth = std::min(reading.seen.text.worth, std::numeric_limits<float>::min());
  }
  const Shape& shape = reading.layout().shape;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (reading.entries.as_read[cell] == 0) reading.seen.cells[shape.square_of(cell)] = {};
  }
  return std::make_shared<const PageReading>(std::move(reading));
}

}  // namespace

bool Pipeline::is_settled(const PageReading& reading) const {
  const Verdict& verdict = reading.verdict;
  const bool is_clear_guess =
      verdict.guess && std::ranges::none_of(verdict.account, &Doubt::may_yield_to_a_better_view);
  // A mesh that is some rows off looks like one of two overlapping grids.
  const bool is_clear = (verdict.status != Status::kUncertain || is_clear_guess) &&
                        verdict.obstacle != Obstacle::kUnevenRegions && !reading.seen.shares_boxes;
  return reading.solved() || (is_clear && reading.seen.views >= options_.views_to_settle);
}

ReadJob& Pipeline::add_job(RememberedPage& page) {
  return jobs_.emplace_back(ReadJob{.page_id = page.id,
                                    .previous = page.reading,
                                    .corrections = page.corrections,
                                    .learned = learned_,
                                    .confirmed_sentences = confirmed_sentences_,
                                    .stop = page.read_job.emplace().get_token()});
}

void Pipeline::request_reading(Track& track, const Frame& frame) {
  RememberedPage* page = memory_.find(track.page_id);
  if (page == nullptr || page->read_job || steps_ < page->rests_until_step) return;
  PageView view{frame, track.tracker.lines()};
  const float cell_px = view.lines.mesh.cell_px();
  const SharedReading reading = reading_on(track);
  if (reading) {
    const long wait = frames_between_readings(*reading, options_.max_frames_between_readings);
    if (!track.confirmed || (steps_ - page->read_at_step < wait && !track.watch.hides_answer())) return;
    const bool much_closer = std::min(cell_px, options_.largest_useful_cell_px) >
                             options_.closer_view_factor * page->read_at_cell_px;
    if (is_settled(*reading) && !much_closer && !track.check) {
      if (track.changed.empty()) return;
      view.only_cells = track.changed;
    }
  }
  page->read_at_step = steps_;
  if (!view.only_cells) page->read_at_cell_px = cell_px;
  if (reading && !frame.still) view.earlier = track.recent;
  ReadJob& job = add_job(*page);
  job.grid_id = track.id;
  job.view = std::move(view);
  track.watch.start_reading(track.changed);
  if (!track.check) return;
  job.previous = reading ? reading : without_its_print(*page->reading);
  page->is_being_checked = track.check->is_under_way = true;
}

void Pipeline::set_confirmed_sentences(Sentences sentences) {
  if (sentences == *confirmed_sentences_) return;
  const bool has_lost_none = std::ranges::all_of(*confirmed_sentences_, [&](const std::string& kept) {
    return std::ranges::count(sentences, kept) > 0;
  });
  confirmed_sentences_ = std::make_shared<const Sentences>(std::move(sentences));
  for (RememberedPage& page : memory_.pages()) {
    const bool stays_solved = has_lost_none && page.reading && page.reading->solved();
    if ((page.reading || page.read_job) && !stays_solved) page.renewal = Renewal::kDue;
  }
}

// The player's moves need no judge, and so wait for no job.
void Pipeline::catch_up(RememberedPage& page) {
  const bool needs_judge = !page.corrections.has_same_clues(page.reading->corrections) ||
                           page.reading->verdict.status == Status::kReading;
  if (!needs_judge && page.corrections != page.reading->corrections) {
    PageReading played = *page.reading;
    played.corrections = page.corrections;
    read_entries(played, options_.entries);
    page.take(std::make_shared<const PageReading>(std::move(played)));
  }
  if (page.read_job || steps_ < page.rests_until_step) return;
  if (page.renewal == Renewal::kDue) {
    add_job(page).previous = std::make_shared<const PageReading>(unjudged(*page.reading));
    page.renewal = Renewal::kUnderWay;
  } else if (needs_judge) {
    add_job(page);
  }
}

// Only for the pages that someone is looking at.
void Pipeline::attend_to_pages() {
  for (RememberedPage& page : memory_.pages()) {
    if (page.id != held_page_id_ && std::ranges::find(tracks_, page.id, &Track::page_id) == tracks_.end()) {
      page.stop_jobs();
      continue;
    }
    if (page.reading) catch_up(page);
    if (std::optional<CoachJob> job = page.coach.next_job(page.id)) coach_jobs_.push_back(std::move(*job));
  }
}

void Pipeline::deliver(const ReadResult& result) {
  delivered_ms_.read += result.read_ms;
  delivered_ms_.solve += result.solve_ms;
  RememberedPage* page = memory_.find(result.page_id);
  if (page == nullptr) return;
  page->read_job.reset();
  page->failures = result.has_failed ? page->failures + 1 : result.reading ? 0 : page->failures;
  if (result.has_failed)
    page->rests_until_step = steps_ + long{options_.frames_after_failure} * (page->failures - 1);
  if (page->renewal == Renewal::kUnderWay) page->renewal = result.reading ? Renewal::kNone : Renewal::kDue;
  if (!result.reading) page->read_at_cell_px = 0;  // any view is now worth a whole reading
  if (std::exchange(page->is_being_checked, false)) {
    const auto track = std::ranges::find_if(tracks_, [&](const Track& each) {
      return each.page_id == page->id && each.check && each.check->is_under_way;
    });
    if (track == tracks_.end()) return;
    conclude_check(*track, *page, result);
  } else if (result.reading) {
    page->take(result.reading);
    if (result.started_over && !page->corrections.empty()) start_over(*page);
  }
  if (!result.reading) return;
  for (Track& track : tracks_) {
    if (track.id != result.grid_id) continue;
    track.watch.finish_reading();
    if (result.turn.index == 0) continue;
    track.tracker.turn(result.turn);
    track.paper.forget();
    track.recent.clear();
  }
}

// A poor view or another page leaves a remembered answer as it is, since the board may be showing it.
void Pipeline::conclude_check(Track& track, RememberedPage& page, const ReadResult& result) {
  track.check->is_under_way = false;
  if (!result.reading) return;
  const Verdict& verdict = result.reading->verdict;
  const bool was_solved = page.reading->solved();
  const bool is_doubtful = !is_definite(verdict.status);
  if (was_solved && is_doubtful && !result.started_over &&
      result.reading->seen.views < options_.max_views_to_check) {
    track.check->so_far = result.reading;
    return;
  }
  track.check.reset();
  const bool contradicts = was_solved && !is_doubtful && verdict.solution != page.reading->verdict.solution;
  if (!result.started_over && !contradicts) return page.take(result.reading);
  // It is another puzzle, to which the remembered one's corrections do not apply.
  const bool is_uncorrected = result.reading->corrections.empty();
  const float cell_px = page.read_at_cell_px;
  RememberedPage& other = memory_.add(tracks_.size());
  track.page_id = other.id;
  track.solved_since.reset();
  if (!is_uncorrected) return;
  other.take(result.reading);
  other.read_at_cell_px = cell_px;
}

// The page has turned out to be another one. Its corrections stay with the old id, and so with their
// Document.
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
