#pragma once

#include "overlay/compose.hpp"
#include "puzzle/evidence.hpp"
#include "runtime/board_keeper.hpp"
#include "runtime/capture.hpp"
#include "runtime/drawn_page.hpp"
#include "runtime/recorder.hpp"
#include "runtime/worker.hpp"
#include "vision/track/fingertip.hpp"

namespace lens {

// A cell on which a fingertip or a pen has rested.
struct PointedCell {
  int page_id = 0;
  Cell cell = 0;
};

// A frame with what is drawn on it. Never changed once shared.
struct LiveView {
  Snapshot snapshot;
  DrawList list;
  std::shared_ptr<const KeptPage> board;
  std::optional<Mode> mode;  // that `list` was drawn for
  long frames_skipped = 0;   // in all, since the vision thread was busy
};

struct ViewSettings {
  LayerSet layers;
  bool mirror = false;  // on top of turning a mirrored source back
  Disclosure disclosure;

  bool operator==(const ViewSettings&) const = default;
};

// What the reader's and the coach's threads do with a job.
struct JobRunners {
  std::function<ReadResult(const ReadJob&)> read;
  std::function<CoachResult(const CoachJob&)> coach = run_coach_job;
};

// With a PageReader of their own.
JobRunners usual_runners(ToldRules told = {});

// The capture, vision, reader and coach threads, wired together. Its methods are for the main thread.
class LiveRunner {
 public:
  // `on_change` is called, from any thread, when there is something new to show.
  explicit LiveRunner(std::function<void()> on_change, SourceOpener opener = open_source);
  ~LiveRunner();
  LiveRunner(const LiveRunner&) = delete;
  LiveRunner& operator=(const LiveRunner&) = delete;

  void start(JobRunners runners = usual_runners());

  void open(const SourceSpec& source);
  // To pause, step and control the source.
  Capture& capture() { return capture_; }
  // Null before the first frame.
  [[nodiscard]] std::shared_ptr<const LiveView> view() const { return view_.get(); }
  // Of a job or a frame, once, in words for the user. The threads go on with the next.
  std::string take_failure() { return failure_.exchange({}); }
  // Likewise once.
  std::optional<PointedCell> take_pointed_cell() { return pointed_.exchange({}); }

  void set_view_settings(const ViewSettings& settings);
  void choose_page(int page_id);
  // Leaves the source as it is.
  void put_on_board(std::shared_ptr<const StatedPuzzle> stated);
  void place_grid(const Quad& corners, int size);
  void correct(int page_id, Corrections corrections);
  void set_learned(std::shared_ptr<const LearnedCells> learned);
  void set_confirmed_sentences(Sentences sentences);
  // Frames go to `recorder` from now on; null for none.
  void set_recorder(std::shared_ptr<Recorder> recorder);

 private:
  using Task = std::function<void()>;  // run on the vision thread

  void run(const std::stop_token& stop);
  void handle(Inbox<CapturedFrame, Task>::Delivery& delivery);
  Snapshot step(const Frame& frame);
  void present(Snapshot snapshot, bool is_new, long skipped);
  void watch_fingertip(const Snapshot& snapshot);
  void attempt(const Task& task);
  void fail(std::string message);

  std::function<void()> on_change_;
  Inbox<CapturedFrame, Task> inbox_;
  Guarded<std::shared_ptr<const LiveView>> view_;
  Guarded<std::string> failure_;
  Guarded<std::optional<PointedCell>> pointed_;

  // Vision thread.
  Pipeline pipeline_;
  std::optional<CapturedFrame> current_;
  std::optional<DrawnPage> drawn_;  // in place of any frames
  BoardKeeper keeper_;
  FingertipWatch fingertip_;
  int watched_grid_id_ = 0;
  StatsHistory stats_;
  ViewSettings settings_;
  std::shared_ptr<Recorder> recorder_;
  long frames_skipped_ = 0;
  bool source_is_mirrored_ = false;
  double last_frame_time_ = 0;
  bool is_outdated_ = false;  // a task has changed what the last frame shows

  Capture capture_;
  Worker<ReadJob> reader_;
  Worker<CoachJob> coach_;  // apart from the reader, so that a long rating holds up no reading
  std::jthread vision_thread_;
};

}  // namespace lens
