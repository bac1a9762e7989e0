#pragma once

#include "runtime/chime_player.hpp"
#include "ui/cell_editor.hpp"
#include "ui/counters.hpp"
#include "ui/keys.hpp"
#include "ui/status_line.hpp"

namespace lens::ui {

struct SessionOptions {
  std::optional<SourceSpec> source;  // none for the first camera
  std::string record_file;
  LayerSet layers;
  bool fullscreen = false;
  double benchmark_seconds = 0;  // 0 runs until the user quits
};

struct Notice {
  std::string text;
  bool is_error = false;
  double until = 0;  // by now_seconds()
};

// What the user has switched on.
struct Switches {
  ViewSettings view;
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
  // Call before each redraw. True if there is a new view. Throws if a thread has failed.
  bool update();
  // Ends any recording. Throws if it could not be written.
  void finish();

  void perform(Action action);
  void type(char character);
  void open(const SourceSpec& source);
  // False, with a notice, if it names nothing; the present source then carries on undisturbed.
  bool open_typed(std::string location);
  void toggle_layer(Layer layer);
  void correct_selected_cell(int given);
  void forget_learned();
  void displayed();

  [[nodiscard]] const LiveView* view() const { return view_.get(); }
  [[nodiscard]] const KeptPage* board() const { return view_ ? view_->board.get() : nullptr; }
  [[nodiscard]] const CaptureState& capture_state() const { return capture_state_; }
  [[nodiscard]] const Switches& switches() const { return switches_; }
  [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
  [[nodiscard]] const Recorder* recorder() const { return recorder_.get(); }
  [[nodiscard]] StatusLine status() const { return status_line(capture_state_, view_.get()); }
  [[nodiscard]] std::string title() const { return "Sudoku Lens - " + status().text; }
  // Empty unless the demo is showing.
  [[nodiscard]] std::string demo_badge() const;
  [[nodiscard]] bool should_quit() const;
  [[nodiscard]] const Counters& counters() const { return counters_; }
  CellEditor& editor() { return editor_; }
  Capture& capture() { return runner_.capture(); }

 private:
  void notify(std::string text, bool is_error = false);
  // Shows a failure of `work` as a notice.
  void attempt(const std::function<void()>& work);
  void dispatch(Action action);
  void open_next_camera();
  void save_snapshot();
  void start_recording(const std::filesystem::path& file);
  void stop_recording();
  void follow_source();
  void follow_board();

  SessionOptions options_;
  LiveRunner runner_;
  CellEditor editor_;
  ChimePlayer chime_;
  Counters counters_;
  Switches switches_;
  std::shared_ptr<const LiveView> view_;
  CaptureState capture_state_;
  std::optional<SourceSpec> working_source_;  // the last that gave a picture
  std::shared_ptr<Recorder> recorder_;
  std::optional<Notice> notice_;
  int announced_page_id_ = 0;
  int board_page_id_ = 0;
  bool no_camera_ = false;
  bool quit_ = false;
  double start_time_ = 0;
};

}  // namespace lens::ui
