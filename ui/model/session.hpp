#pragma once

#include "media/user_folders.hpp"
#include "runtime/chime_player.hpp"
#include "runtime/settings_file.hpp"
#include "ui/model/cell_editor.hpp"
#include "ui/model/confirmed_sentences.hpp"
#include "ui/model/exporter.hpp"
#include "ui/model/grid_placement.hpp"
#include "ui/model/home.hpp"
#include "ui/model/importer.hpp"
#include "ui/model/keys.hpp"
#include "ui/model/milestones.hpp"
#include "ui/model/modes.hpp"
#include "ui/model/question.hpp"
#include "ui/model/redraw_pacer.hpp"
#include "ui/model/shelf.hpp"
#include "ui/model/sources.hpp"
#include "ui/model/stage.hpp"
#include "ui/model/status_line.hpp"
#include "ui/model/tutor.hpp"
#include "ui/model/viewport.hpp"

namespace lens::ui {

// They hold for this run, and leave the saved settings as they are.
struct SessionOptions {
  std::optional<SourceSpec> source;  // none for the camera that was used last
  JobRunners runners = usual_runners();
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
  bool library = false;
  bool home = false;
  bool paused = false;
  bool finish = false;  // the screen that follows the last digit
  bool fullscreen = false;
};

// Everything that a window does, without the window: both kinds drive one of these. Main thread.
class Session {
 public:
  // `wake` is called from any thread when there is something new to show.
  Session(const SessionOptions& options, const std::function<void()>& wake);

  // Throws if a source or a recording that was asked for by name cannot be opened.
  void start();
  // Call before each redraw. True if there is a new view. Throws if the source
  // that was asked for by name turns out not to open.
  bool update();
  // Saves what is left, and ends any recording. Throws if that could not be written.
  void finish();

  void perform(Action action);
  // `pen` stands in for the editor's tool.
  void type(char character, std::optional<CellEditor::Tool> pen = std::nullopt);
  void choose_mode(Mode mode);
  void toggle_layer(Layer layer);
  void select(const GridView& grid, int cell);
  // Shows a failure of `work` as a notice.
  void edit(const std::function<void(CellEditor&)>& work);
  // False if the time is better spent on the recording, which it never is after a key.
  bool may_redraw();
  void note_key() { has_new_key_ = true; }
  void displayed();
  // The timer runs only while the window has the focus.
  void set_focused(bool on) { is_focused_ = on; }
  // From now on the board can take the main view, which the basic window has no way to show.
  void allow_play() { can_play_ = true; }
  void activate(Home::Item item);
  void close_finish() { switches_.finish = false; }
  // While the library is shown they are imported, and otherwise opened.
  void take_dropped(std::vector<std::string> paths);
  void choose_import();
  // Once the library has replied, since it may have been played on in another window.
  void reopen(PuzzleId id);
  // The one on the board as it is copied or saved. Throws if there is none.
  [[nodiscard]] StatedPuzzle puzzle_to_share() const;

  [[nodiscard]] const LiveView* view() const { return view_.get(); }
  [[nodiscard]] const KeptPage* board() const { return view_ ? view_->board.get() : nullptr; }
  [[nodiscard]] const CaptureState& capture_state() const { return sources_.state(); }
  [[nodiscard]] const Switches& switches() const { return switches_; }
  [[nodiscard]] const Tutor& tutor() const { return tutor_; }
  [[nodiscard]] const std::optional<Notice>& notice() const { return notices_.current(); }
  [[nodiscard]] const Recorder* recorder() const { return exporter_.recorder(); }
  [[nodiscard]] StatusLine status() const;
  [[nodiscard]] std::string title() const { return "Sudoku Lens - " + status().text; }
  [[nodiscard]] bool is_playing() const {
    return can_play_ && board() != nullptr && stage_.shows_board() && !switches_.home;
  }
  // Whether the board has a picture of its page to show in place of the drawing, and whether it does.
  [[nodiscard]] bool has_original() const;
  [[nodiscard]] bool shows_original() const { return shows_original_; }
  // About the page on the board; none if it has no guess.
  [[nodiscard]] std::optional<Question> question() const;
  // Empty unless the timer is to be shown.
  [[nodiscard]] std::string timer_text() const;
  // In frame pixels. It needs a view.
  [[nodiscard]] cv::Rect2f part_in_view() const;
  [[nodiscard]] bool can_zoom() const;
  [[nodiscard]] bool can_place_grid() const;
  [[nodiscard]] bool should_quit() const;
  [[nodiscard]] const Counters& counters() const { return counters_; }
  CellEditor& editor() { return editor_; }
  Lessons& lessons() { return lessons_; }
  ConfirmedSentences& confirmed_sentences() { return confirmed_sentences_; }
  LibraryAccess& library() { return library_; }
  Home& home() { return home_; }
  Importer& importer() { return importer_; }
  Shelf& shelf() { return shelf_; }
  Viewport& viewport() { return viewport_; }
  // Set while the user places a grid.
  std::optional<GridPlacement>& placement() { return placement_; }
  Sources& sources() { return sources_; }
  [[nodiscard]] const Sources& sources() const { return sources_; }
  Exporter& exporter() { return exporter_; }
  Notices& notices() { return notices_; }
  Settings& settings() { return settings_.values; }
  Capture& capture() { return runner_.capture(); }

 private:
  void dispatch(Action action);
  void follow_mode(const SourceSpec& source);
  [[nodiscard]] bool is_board_mode_in_force(const SourceSpec& source) const;
  void ask_for(Mode mode);
  void ask_for_solution();
  void show_candidates();
  void count_help(int HelpUsed::*kind);
  [[nodiscard]] bool is_original_due() const;
  void follow_home();
  void show_home();
  void put_on_board(const SourceSpec& text);
  void accept_guess();
  void reveal_selected_cell();
  void share_view_settings();
  void follow_board();
  void prepare_for(const SourceSpec& next);
  bool choose_pen(char key);
  void place_grid();
  void keep_board();
  void show_entry(const LibraryEntry& entry);

  SessionOptions options_;
  SettingsFile settings_{settings_path()};
  LiveRunner runner_;
  Notices notices_;
  Clerk files_;
  Counters counters_;
  Sources sources_;
  Documents documents_;
  Lessons lessons_;
  ConfirmedSentences confirmed_sentences_;
  CellEditor editor_{documents_, lessons_};
  Exporter exporter_{runner_, files_, notices_, counters_};
  Tutor tutor_;
  LibraryAccess library_;
  Shelf shelf_{library_, documents_, notices_};
  Home home_{settings_.values, library_, notices_};
  Importer importer_;
  Errand<std::optional<std::filesystem::path>> choosing_import_;
  Modes modes_{std::nullopt, std::nullopt};
  Stage stage_;
  Viewport viewport_;
  std::optional<GridPlacement> placement_;
  ChimePlayer chime_;
  Switches switches_;
  ViewSettings shared_settings_;  // as the runner last got them
  std::shared_ptr<const LiveView> view_;
  Milestones milestones_;
  RedrawPacer pacer_;
  long frames_skipped_ = 0;  // as of the last redraw
  int board_page_id_ = 0;
  std::optional<bool> wants_original_;  // for that page
  bool was_finished_ = true;            // likewise
  int page_shown_solved_ = 0;           // in the picture
  bool was_unspoilt_ = false;           // the board was in Play when it was last shown
  bool shows_original_ = false;
  bool was_page_in_view_ = false;
  double solution_asked_at_ = -INFINITY;  // by now_seconds()
  bool has_new_key_ = false;
  bool can_play_ = false;
  bool is_focused_ = true;
  double updated_at_ = now_seconds();
  bool mode_is_the_demos_ = false;    // not saved, and left behind with the demo
  std::optional<double> quit_after_;  // by now_seconds()
};

}  // namespace lens::ui
