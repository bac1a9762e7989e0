#include "pipeline/pipeline.hpp"

#include "base/stopwatch.hpp"
#include "vision/rectify.hpp"

namespace lens {
namespace {

// Whether two meshes have the same corners, however each is turned.
bool coincide(const GridMesh& a, const GridMesh& b) {
  return std::ranges::all_of(a.corners(), [&](cv::Point2f corner) {
    return std::ranges::any_of(
        b.corners(), [&](cv::Point2f other) { return cv::norm(corner - other) < 0.2 * a.cell_px(); });
  });
}

}  // namespace

Snapshot Pipeline::step(const Frame& frame, const DebugRequest& debug) {
  Snapshot snapshot{.frame = frame, .ms = std::exchange(delivered_ms_, {})};
  const bool is_new = frame_index_ != frame.index;
  frame_index_ = frame.index;
  Stopwatch stopwatch;
  if (is_new) {
    ++steps_;
    pyramid_.reset(frame.grey);
    follow_grids();
  }
  check_pages();
  // A photo is the very picture that was read, even if it has too little ink to be known by.
  for (Track& track : tracks_) track.confirmed |= frame.still;
  snapshot.ms.track = stopwatch.lap_ms();
  if (is_new) search(frame);
  snapshot.ms.detect = stopwatch.lap_ms();

  attend_to_pages();
  for (Track& track : tracks_) {
    if (track.missed_frames > 0) continue;
    request_reading(track, frame);
    if (is_new) remember_frame(track, frame);
    snapshot.grids.push_back(view_of(track, frame, frame.still || !is_new));
  }
  std::ranges::stable_sort(snapshot.grids, std::greater{},
                           [](const GridView& grid) { return grid.lines.mesh.cell_px(); });
  snapshot.ms.track += stopwatch.lap_ms();
  snapshot.debug = debug_layers(debug, snapshot.grids);
  snapshot.has_more_grids = frame.still && has_more_grids_;
  return snapshot;
}

void Pipeline::follow_grids() {
  for (Track& track : tracks_) {
    track.missed_frames = track.tracker.follow(pyramid_) ? 0 : track.missed_frames + 1;
    if (track.missed_frames == 1) schedule_.hurry(track.tracker.tone());
  }
  std::erase_if(tracks_,
                [&](const Track& track) { return track.missed_frames > options_.max_missed_frames; });
}

void Pipeline::check_pages() {
  for (auto track = tracks_.begin(); track != tracks_.end();) {
    if (track->missed_frames > 0 || still_shows_its_page(*track)) {
      ++track;
      continue;
    }
    schedule_.hurry(track->tracker.tone());
    track = tracks_.erase(track);
  }
}

// An answer is shown only on a frame that is seen to hold its page. That is what keeps a late answer off
// another puzzle, and what removes an old one as the page turns.
bool Pipeline::still_shows_its_page(Track& track) {
  track.confirmed = false;
  const RememberedPage* page = memory_.find(track.page_id);
  if (page == nullptr) return false;
  memory_.touch(page->id);
  if (!page->reading) return true;

  const PageSignature& signature = page->reading->seen.signature;
  const std::vector<CellGlimpse> cells = glimpse_cells(pyramid_, track.tracker.lines(), signature.span());
  const PageSignature::Comparison match =
      signature.compare(cells, signature.has_margin() ? glimpse_margin(pyramid_, track.tracker.lines().mesh)
                                                      : std::vector<CellGlimpse>());
  track.changed.clear();
  std::ranges::set_union(match.changed, match.touched, std::back_inserter(track.changed));
  track.watch.follow(*page->reading, cells, match.changed, options_.watch);
  // With no answer to show, a page of few or illegible digits may stay unconfirmed and still get advice.
  track.confirmed = match.likeness == PageSignature::Likeness::kSame || !page->reading->solved();
  track.unsure_frames = track.confirmed ? 0 : track.unsure_frames + 1;
  return match.likeness != PageSignature::Likeness::kDifferent &&
         track.unsure_frames <= options_.max_unsure_frames;
}

void Pipeline::search(const Frame& frame) {
  if (frame.still) {
    tracks_.clear();
    std::vector<FoundGrid> grids = search_thoroughly(pyramid_, options_.detector, nullptr);
    has_more_grids_ = grids.size() > options_.detector.most_grids;
    if (has_more_grids_) grids.resize(options_.detector.most_grids);
    for (FoundGrid& grid : grids) adopt(std::move(grid), false);
    return;
  }
  // A grid that has not been made sense of may sit on the wrong lines, so its place is searched again.
  std::vector<GridMesh> known;
  for (const Track& track : tracks_) {
    if (track.missed_frames == 0 && !is_in_doubt(track)) known.push_back(track.tracker.lines().mesh);
  }
  const std::optional<SearchPass> pass = schedule_.next(!known.empty());
  if (!pass && (!tracks_.empty() || steps_ > expects_return_until_)) return;
  const SearchPass unscheduled{.tone = expected_tone_, .cell_budget = options_.cell_budget_for_return};
  SearchResult result = search_grids(pyramid_, pass.value_or(unscheduled), known, options_.detector, nullptr);
  if (pass) schedule_.report(*pass, result);
  for (FoundGrid& grid : result.grids) adopt(std::move(grid), true);
}

SharedReading Pipeline::reading_on(const Track& track) {
  return track.check ? track.check->so_far : reading_of(track.page_id);
}

bool Pipeline::is_in_doubt(const Track& track) {
  const SharedReading reading = reading_on(track);
  return reading && !reading->solved() &&
         (!is_settled(*reading) || reading->verdict.status == Status::kNoSolution);
}

void Pipeline::remember_frame(Track& track, const Frame& frame) {
  const SharedReading reading = reading_on(track);
  if (reading && reading->solved()) return track.recent.clear();
  track.recent.push_back({frame.grey, track.tracker.lines().mesh});
  if (track.recent.size() >= options_.stacked_frames) track.recent.erase(track.recent.begin());
}

void Pipeline::adopt(FoundGrid grid, bool may_recall) {
  const auto rival = std::ranges::find_if(tracks_, [&](const Track& track) {
    return track.missed_frames == 0 && !grid.shares_boxes &&
           track.tracker.lines().mesh.contains(middle_of(grid.lines.mesh.corners()));
  });
  if (rival != tracks_.end()) {
    const FittedMesh& followed = rival->tracker.lines();
    const bool is_same =
        followed.mesh.size() == grid.lines.mesh.size() && coincide(followed.mesh, grid.lines.mesh);
    if (is_same || grid.lines.sides_seen() <= followed.sides_seen()) return;
    tracks_.erase(rival);
  }
  Track track{.tracker = GridTracker(pyramid_, std::move(grid), options_.tracker)};
  const auto recalled =
      may_recall ? memory_.recall(pyramid_, track.tracker.lines(), options_.recall) : std::nullopt;
  if (recalled) track.tracker.turn(recalled->turn);
  track.page_id = recalled ? recalled->page_id : memory_.add(tracks_.size()).id;
  track.confirmed = recalled.has_value();
  if (recalled) track.check = Check();

  // A grid that slipped away for a few frames keeps its id, and its solution does not fade in again.
  const GridMesh& mesh = track.tracker.lines().mesh;
  std::erase_if(tracks_, [&](const Track& lost) {
    if (lost.missed_frames == 0) return false;
    if (lost.page_id != track.page_id) return mesh.contains(middle_of(lost.tracker.lines().mesh.corners()));
    track.id = lost.id;
    track.solved_since = lost.solved_since;
    return true;
  });
  if (track.id == 0) track.id = next_grid_id_++;
  tracks_.push_back(std::move(track));
}

void Pipeline::place_grid(const Quad& corners, int size) {
  const GridMesh mesh = GridMesh::between(corners, size);
  if (!frame_index_ || !mesh.is_plausible()) return;
  const auto fitted = [&](LineTone tone) {
    return FoundGrid{fit_to_lines(pyramid_, mesh, tone, options_.detector.window.first_fit), tone};
  };
  const FoundGrid dark = fitted(LineTone::kDark);
  const FoundGrid light = fitted(LineTone::kLight);
  tracks_.clear();
  adopt(light.lines.sides_seen() > dark.lines.sides_seen() ? light : dark, false);
}

int Pipeline::open(std::shared_ptr<const StatedPuzzle> stated) {
  PageReading unjudged{.verdict = {.puzzle = stated->puzzle}, .reason = "Solving"};
  unjudged.entries.values = unjudged.entries.as_read = Board(stated->puzzle.givens.size());
  unjudged.stated = std::move(stated);
  RememberedPage& page = memory_.add();
  page.reading = std::make_shared<const PageReading>(std::move(unjudged));
  return page.id;
}

void Pipeline::drop_grids() {
  tracks_.clear();
  schedule_ = SearchSchedule(options_.schedule);
  frame_index_.reset();
}

void Pipeline::correct(int page_id, Corrections corrections) {
  RememberedPage* page = memory_.find(page_id);
  if (page == nullptr) return;
  if (!corrections.has_same_clues(page->corrections)) {
    // A job that is out would judge the old clues, and may have pages of text to read first.
    if (page->read_job) page->read_job->request_stop();
    page->rests_until_step = 0;
  }
  page->corrections = std::move(corrections);
}

SharedReading Pipeline::reading_of(int page_id) {
  memory_.touch(page_id);
  const RememberedPage* page = memory_.find(page_id);
  return page != nullptr ? page->reading : nullptr;
}

Coaching Pipeline::coaching_of(int page_id) {
  const RememberedPage* page = memory_.find(page_id);
  return page != nullptr ? page->coach.coaching() : Coaching{};
}

GridView Pipeline::view_of(Track& track, const Frame& frame, bool time_stands_still) {
  GridView view{.id = track.id, .page_id = track.page_id, .lines = track.tracker.lines()};
  if (track.confirmed && !track.watch.hides_answer()) view.reading = reading_on(track);
  if (view.status() != Status::kSolved) return view;
  expects_return_until_ = steps_ + options_.frames_to_expect_return;
  expected_tone_ = track.tracker.tone();
  view.coaching = coaching_of(track.page_id);
  // Counting from a frame earlier leaves the first one faint rather than empty.
  if (!track.solved_since) track.solved_since = frame.time - options_.fade_in_seconds / 3;
  const double shown_for = frame.time - *track.solved_since;
  view.opacity =
      time_stands_still ? 1 : static_cast<float>(std::clamp(shown_for / options_.fade_in_seconds, 0.0, 1.0));
  if (!frame.colour.empty()) {
    track.paper.update(frame.colour, view.lines, view.reading->seen.clear_squares());
    view.paper = track.paper.cells();
  }
  return view;
}

DebugLayers Pipeline::debug_layers(const DebugRequest& request, const std::vector<GridView>& grids) {
  DebugLayers layers;
  if (request.thresholded) layers.thresholded = thresholded_view(pyramid_, options_.detector);
  if (request.candidates) {
    // A search of its own, so that looking does not change what the real ones find.
    SearchLog log;
    search_grids(pyramid_, {}, {}, options_.detector, &log);
    layers.candidates = std::move(log.candidates);
  }
  if (request.rectified && !grids.empty()) {
    constexpr int kCellPx = 32;
    rectify(pyramid_, grids[0].lines.mesh, kCellPx).convertTo(layers.rectified, CV_8U);
  }
  return layers;
}

}  // namespace lens
