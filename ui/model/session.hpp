#pragma once

#include "runtime/chime_player.hpp"
#include "runtime/settings_file.hpp"
#include "ui/model/cell_editor.hpp"
#include "ui/model/exporter.hpp"
#include "ui/model/keys.hpp"
#include "ui/model/status_line.hpp"
#include "ui/model/tutor.hpp"

namespace lens::ui {

// They hold for this run, and leave the saved settings as they are.
struct SessionOptions {
  std::optional<SourceSpec> source;  // none for the camera that was used last
  std::string record_file;
  std::optional<Mode> mode;
  LayerSet layers;
  bool fullscreen = false;
  double benchmark_seconds = 0;  // 0 runs until the user quits; otherwise no settings are used
};

// What the user has switched on.
struct Switches {
  LayerSet layers;
  bool mirror = false;
  bool chime = false;
  bool board = true;
  bool help = false;
  bool fullscreen = false;
};

// Everything that a window does, without the window: both kinds drive one of these. Main thread.
class Session {
 public:
  // `wake` is called from any thread when there is something new to show.
  Session(const SessionOptions& options, std::function<void()> wake);

  // Throws if a source or a recording that was asked for by name cannot be opened.
  void start();
  // Call before each redraw. True if there is a new view. Throws if a thread has failed, or if the source
  // that was asked for by name turns out not to open.
  bool update();
  // Ends any recording. Throws if it could not be written.
  void finish();

  void perform(Action action);
  void type(char character);
  void choose_mode(Mode mode);
  void open(const SourceSpec& source);
  // False if it names nothing; the present source then carries on undisturbed.
  bool open_typed(std::string location);
  // Shows the first puzzle in `text`, or a notice that says why there is none.
  void paste(std::string_view text);
  void toggle_layer(Layer layer);
  void select(const GridView& grid, int cell);
  // Shows a failure of `work` as a notice.
  void edit(const std::function<void(CellEditor&)>& work);
  void displayed();

  [[nodiscard]] const LiveView* view() const { return view_.get(); }
  [[nodiscard]] const KeptPage* board() const { return view_ ? view_->board.get() : nullptr; }
  [[nodiscard]] const CaptureState& capture_state() const { return capture_state_; }
  [[nodiscard]] const Switches& switches() const { return switches_; }
  [[nodiscard]] const Tutor& tutor() const { return tutor_; }
  [[nodiscard]] const std::optional<Notice>& notice() const { return notices_.current(); }
  [[nodiscard]] const Recorder* recorder() const { return exporter_.recorder(); }
  [[nodiscard]] StatusLine status() const { return status_line(capture_state_, view_.get(), tutor_); }
  [[nodiscard]] std::string title() const { return "Sudoku Lens - " + status().text; }
  // Empty unless the demo is showing.
  [[nodiscard]] std::string demo_badge() const;
  [[nodiscard]] bool should_quit() const;
  [[nodiscard]] const Counters& counters() const { return counters_; }
  CellEditor& editor() { return editor_; }
  EditHistory& history() { return history_; }
  Exporter& exporter() { return exporter_; }
  Notices& notices() { return notices_; }
  Settings& settings() { return settings_.values; }
  Capture& capture() { return runner_.capture(); }

 private:
  void dispatch(Action action);
  void set_mode(std::optional<Mode> mode);
  void reveal_selected_cell();
  void share_view_settings();
  void follow_board();

  // In session_sources.cpp.
  void open_first_source();
  void show(const SourceSpec& source);
  void open_next_camera();
  void watch_for_camera();
  void turn_page(int step);
  void follow_source();

  SessionOptions options_;
  SettingsFile settings_{settings_path()};
  LiveRunner runner_;
  Notices notices_;
  Counters counters_;
  EditHistory history_;
  CellEditor editor_{history_};
  Exporter exporter_{runner_, notices_, counters_};
  Tutor tutor_;
  ChimePlayer chime_;
  Switches switches_;
  ViewSettings shared_settings_;  // as the runner last got them
  std::shared_ptr<const LiveView> view_;
  CaptureState capture_state_;
  std::optional<SourceSpec> working_source_;  // the last that gave a picture
  bool mode_is_the_demos_ = false;            // not saved, and left behind with the demo
  std::pair<int, bool> announced_;  // the page that the chime was last for, and whether it was finished
  bool must_open_ = false;          // the source is the one named on the command line
  bool is_page_announced_ = false;
  bool no_camera_ = false;
  double next_camera_search_ = 0;
  bool quit_ = false;
  double start_time_ = 0;
};

}  // namespace lens::ui
