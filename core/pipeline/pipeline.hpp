#pragma once

#include "pipeline/given_watch.hpp"
#include "pipeline/page_memory.hpp"
#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"
#include "pipeline/search_schedule.hpp"
#include "pipeline/snapshot.hpp"
#include "vision/track/tracker.hpp"

namespace lens {

struct PipelineOptions {
  DetectorOptions detector;
  TrackerOptions tracker;
  ScheduleOptions schedule;
  RecallOptions recall;
  GivenWatchOptions watch;
  EntryOptions entries;
  // A grid that is not found for this many frames gets a new id when it is.
  int max_missed_frames = 8;
  // A solved grid that cannot be seen to show its page is dropped after this many frames. Its answer is
  // hidden meanwhile; more only rides out longer shakes.
  int max_unsure_frames = 10;
  // For this many frames after an answer was last shown, the search for a grid takes no rests. A page that
  // was only lowered is then found sooner, which makes up for the time that its check takes.
  int frames_to_expect_return = 90;
  // Cells that each of those searches may visit. More gets through more clutter, in longer frames.
  int cell_budget_for_return = 1000;
  // An unsolved page with a clear verdict is read until it has this many views, and then only if it changes.
  int views_to_settle = 6;
  // A recalled grid that is still in doubt after this many views replaces the remembered reading, so that
  // the user can correct it. Until then the board keeps its answer. The default is about five seconds.
  int max_views_to_check = 24;
  // The longest wait before a page is read again, in frames. Fewer notices the pencil sooner, and costs more.
  int max_frames_between_readings = 12;
  // A settled page is read again when its cells have grown by this factor, up to the size in pixels beyond
  // which the networks see nothing more.
  float closer_view_factor = 1.5F;
  float largest_useful_cell_px = 48;
  // How many frames of an unsolved page are kept, to be combined in dim light. More takes longer to read.
  std::size_t stacked_frames = 15;
  // A job that fails is tried again at once, and then after this many frames more each time.
  int frames_after_failure = 150;
  double fade_in_seconds = 0.12;
};

// Frame in, snapshot out. It finds and follows grids itself, and hands reading them out as jobs. It has no
// threads, does no I/O, and decides nothing by the clock. One thread at a time.
class Pipeline {
 public:
  explicit Pipeline(const PipelineOptions& options = {}) : options_(options), schedule_(options.schedule) {}

  // The same frame again is not tracked again, but shows the results delivered since.
  Snapshot step(const Frame& frame, const DebugRequest& debug = {});

  // Makes a page of a puzzle that needs no picture, and returns its id. It is judged and coached while it is
  // held.
  int open(std::shared_ptr<const StatedPuzzle> stated);
  // Takes a grid of that size to lie between `corners` in the last frame, where the search has found none.
  void place_grid(const Quad& corners, int size);
  // Starts the jobs that need no view. `step` does this too.
  void attend_to_pages();

  // The jobs that are due. Each must be run and delivered, however late and in any order.
  std::vector<ReadJob> take_jobs() { return std::exchange(jobs_, {}); }
  std::vector<CoachJob> take_coach_jobs() { return std::exchange(coach_jobs_, {}); }
  void deliver(const ReadResult& result);
  void deliver(const CoachResult& result);

  // Jobs are stopped when their page leaves the view, except for this page.
  void hold(int page_id) { held_page_id_ = page_id; }
  // For when the program quits.
  void stop_jobs();

  // The next frame is from another source, or from elsewhere in this one. Pages stay known.
  void drop_grids();

  // Takes a new copy of the corrections of a page, whether it is in view or not.
  void correct(int page_id, Corrections corrections);
  void set_learned(std::shared_ptr<const LearnedCells> learned) { learned_ = std::move(learned); }
  // Every page that they could bear on is judged again when it is next in view or held.
  void set_confirmed_sentences(Sentences sentences);

  // Null if the page is unread or forgotten. Asking for a page keeps it from being forgotten.
  SharedReading reading_of(int page_id);
  Coaching coaching_of(int page_id);

 private:
  // A page is recalled by its looks, which could hide a changed digit. So nothing of it is shown on the grid
  // until the grid's own digits have been read.
  struct Check {
    SharedReading so_far;  // of this grid alone, while it leaves doubt; null at first
    bool is_under_way = false;
  };

  struct Track {
    int id = 0;
    int page_id = 0;
    GridTracker tracker;
    PaperModel paper;
    int missed_frames = 0;
    int unsure_frames = 0;
    bool confirmed = false;    // this frame shows the page that was read
    std::vector<int> changed;  // cells that do not look as they did then
    std::optional<Check> check;
    GivenWatch watch;
    std::optional<double> solved_since;
    std::vector<TrackedFrame> recent;  // while it is unsolved, the oldest first
  };

  void follow_grids();
  void check_pages();
  bool still_shows_its_page(Track& track);
  void search(const Frame& frame);
  SharedReading reading_on(const Track& track);
  bool is_in_doubt(const Track& track);
  void remember_frame(Track& track, const Frame& frame);
  void adopt(FoundGrid grid, bool may_recall);

  void request_reading(Track& track, const Frame& frame);
  void catch_up(RememberedPage& page);
  void conclude_check(Track& track, RememberedPage& page, const ReadResult& result);
  void start_over(RememberedPage& page);
  [[nodiscard]] bool is_settled(const PageReading& reading) const;
  ReadJob& add_job(RememberedPage& page);
  GridView view_of(Track& track, const Frame& frame, bool time_stands_still);
  DebugLayers debug_layers(const DebugRequest& request, const std::vector<GridView>& grids);

  PipelineOptions options_;
  Pyramid pyramid_;
  SearchSchedule schedule_;
  PageMemory memory_;
  std::vector<Track> tracks_;
  std::vector<ReadJob> jobs_;
  std::vector<CoachJob> coach_jobs_;
  std::shared_ptr<const LearnedCells> learned_;
  std::shared_ptr<const Sentences> confirmed_sentences_ = std::make_shared<const Sentences>();
  StageTimes delivered_ms_;
  std::optional<long> frame_index_;
  long steps_ = 0;
  long expects_return_until_ = 0;  // a step
  LineTone expected_tone_ = LineTone::kDark;
  bool has_more_grids_ = false;
  int next_grid_id_ = 1;
  int held_page_id_ = 0;
};

}  // namespace lens
