#include "runtime/live_runner.hpp"

#include "pipeline/page_reader.hpp"

namespace lens {

JobRunners usual_runners(ToldRules told) {
  return {[reader = std::make_shared<PageReader>(ReadingOptions{std::move(told)})](const ReadJob& job) {
    return reader->run(job);
  }};
}

LiveRunner::LiveRunner(std::function<void()> on_change, SourceOpener opener)
    : on_change_(std::move(on_change)),
      capture_(
          std::move(opener), [this](CapturedFrame frame) { inbox_.put(std::move(frame)); }, on_change_) {}

LiveRunner::~LiveRunner() {
  vision_thread_ = {};
  pipeline_.stop_jobs();
  capture_.stop();
  reader_.stop();
  coach_.stop();
}

void LiveRunner::start(JobRunners runners) {
  const auto deliver = [this](auto result) {
    inbox_.post([this, result = std::move(result)] { pipeline_.deliver(result); });
  };
  reader_.start([deliver, read = std::move(runners.read)](const ReadJob& job) { deliver(read(job)); },
                [this, deliver](const ReadJob& job, const std::string& cause) {
                  fail("A page could not be read: " + cause);
                  deliver(ReadResult{.page_id = job.page_id, .grid_id = job.grid_id, .has_failed = true});
                });
  coach_.start([deliver, coach = std::move(runners.coach)](const CoachJob& job) { deliver(coach(job)); },
               [this, deliver](const CoachJob& job, const std::string& cause) {
                 fail("No hint or rating could be worked out: " + cause);
                 deliver(CoachResult{.job = job, .has_failed = true});
               });
  vision_thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void LiveRunner::fail(std::string message) {
  failure_.set(std::move(message));
  on_change_();
}

// The grids may be half updated after a failure, so they are searched for afresh. Their pages stay known.
void LiveRunner::attempt(const Task& task) try { task(); } catch (const std::exception& error) {
  pipeline_.drop_grids();
  fail(std::string("A picture could not be handled: ") + error.what());
}

void LiveRunner::open(const SourceSpec& source) {
  // Posted first, so that it comes before the source's first frame.
  inbox_.post([this, puzzle = source.puzzle()] {
    drawn_.reset();
    if (!puzzle || !puzzle->error.empty()) return;
    current_.reset();
    pipeline_.drop_grids();
    source_is_mirrored_ = false;
    drawn_.emplace(puzzle, pipeline_);
  });
  capture_.open(source);
}

void LiveRunner::set_view_settings(const ViewSettings& settings) {
  inbox_.post([this, settings] { settings_ = settings; });
}

void LiveRunner::choose_page(int page_id) {
  inbox_.post([this, page_id] { keeper_.choose(page_id); });
}

void LiveRunner::put_on_board(std::shared_ptr<const StatedPuzzle> stated) {
  inbox_.post([this, stated = std::move(stated)] { keeper_.put(pipeline_.open(stated), pipeline_); });
}

void LiveRunner::place_grid(const Quad& corners, int size) {
  inbox_.post([this, corners, size] { pipeline_.place_grid(corners, size); });
}

void LiveRunner::correct(int page_id, Corrections corrections) {
  inbox_.post(
      [this, page_id, corrections = std::move(corrections)] { pipeline_.correct(page_id, corrections); });
}

void LiveRunner::set_learned(std::shared_ptr<const LearnedCells> learned) {
  inbox_.post([this, learned = std::move(learned)] { pipeline_.set_learned(learned); });
}

void LiveRunner::set_confirmed_sentences(Sentences sentences) {
  inbox_.post([this, sentences = std::move(sentences)] { pipeline_.set_confirmed_sentences(sentences); });
}

void LiveRunner::set_recorder(std::shared_ptr<Recorder> recorder) {
  // Being a task, it takes effect after any change of mode, and makes a frozen picture be drawn and recorded.
  inbox_.post([this, recorder = std::move(recorder)] { recorder_ = recorder; });
}

void LiveRunner::run(const std::stop_token& stop) {
  // A task shows on the next frame. If that is overdue, as it always is for a photo, the last one is shown
  // again.
  constexpr std::chrono::milliseconds kLongestFrameGap(70);
  using Clock = std::chrono::steady_clock;
  Clock::time_point overdue_at;
  while (!stop.stop_requested()) {
    const auto patience =
        std::chrono::ceil<std::chrono::milliseconds>(std::max(overdue_at - Clock::now(), Clock::duration()));
    auto delivery = inbox_.take(stop, is_outdated_ ? patience : kUntilWoken);
    if (delivery.item) overdue_at = Clock::now() + kLongestFrameGap;
    for (const Task& task : delivery.messages) attempt(task);
    attempt([&] { handle(delivery); });
  }
}

void LiveRunner::handle(Inbox<CapturedFrame, Task>::Delivery& delivery) {
  const bool was_outdated = std::exchange(is_outdated_, false);
  if (drawn_) {
    present(drawn_->step(pipeline_), false, 0);
  } else if (delivery.item) {
    if (current_ && current_->take != delivery.item->take) {
      pipeline_.drop_grids();
      source_is_mirrored_ = source_is_mirrored_ && current_->source == delivery.item->source;
    }
    current_ = std::move(delivery.item);
    present(step(current_->frame), true, delivery.skipped);
  } else if (!delivery.messages.empty()) {
    is_outdated_ = current_.has_value();
  } else if (was_outdated) {
    present(step(current_->frame), false, 0);
  }
}

Snapshot LiveRunner::step(const Frame& frame) {
  return pipeline_.step(frame, settings_.layers.request());
}

// Only where the player may want to ask about a cell.
void LiveRunner::watch_fingertip(const Snapshot& snapshot) {
  const Frame& frame = snapshot.frame;
  const std::optional<Mode> mode = settings_.disclosure.mode;
  if (!keeper_.page() || !mode || mode == Mode::kSolution || frame.still || frame.is_demo ||
      frame.colour.empty())
    return;
  const GridView& kept = keeper_.page()->grid;
  const auto grid = std::ranges::find(snapshot.grids, kept.page_id, &GridView::page_id);
  if (grid == snapshot.grids.end()) return;
  if (std::exchange(watched_grid_id_, grid->id) != grid->id) fingertip_ = {};
  const std::optional<cv::Point> square = fingertip_.follow(frame.colour, grid->lines.mesh, frame.time);
  const std::optional<Cell> cell =
      square ? kept.reading->layout().shape.cell_at({square->y, square->x}) : std::nullopt;
  if (cell && kept.reading->looks_open(*cell) && kept.reading->entries.values[*cell] == 0)
    pointed_.set(PointedCell{kept.page_id, *cell});
}

void LiveRunner::present(Snapshot snapshot, bool is_new, long skipped) {
  auto view = std::make_shared<LiveView>();
  view->snapshot = std::move(snapshot);
  const Frame& frame = view->snapshot.frame;
  for (ReadJob& job : pipeline_.take_jobs()) reader_.submit(std::move(job));
  for (CoachJob& job : pipeline_.take_coach_jobs()) coach_.submit(std::move(job));

  const std::vector<GridView>& grids = view->snapshot.grids;
  const auto solved = std::ranges::find(grids, Status::kSolved, &GridView::status);
  if (solved != grids.end()) source_is_mirrored_ = solved->lines.mesh.is_mirrored();
  if (is_new) {
    const double interval = frame.time - std::exchange(last_frame_time_, frame.time);
    if (interval < 1) stats_.add({1000 * interval, view->snapshot.ms, skipped});
  }
  keeper_.update(view->snapshot, pipeline_);
  view->board = keeper_.page();
  if (is_new) watch_fingertip(view->snapshot);

  view->list = compose(
      view->snapshot,
      {settings_.layers, !drawn_ && source_is_mirrored_ != settings_.mirror, settings_.disclosure}, stats_);
  view->mode = settings_.disclosure.mode;
  view->frames_skipped = frames_skipped_ += skipped;
  if (recorder_) recorder_->submit({frame.colour, view->list, is_new ? frame.time : now_seconds()});
  view_.set(std::move(view));
  on_change_();
}

}  // namespace lens
