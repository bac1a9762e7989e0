#pragma once

#include "runtime/errand.hpp"
#include "runtime/live_runner.hpp"
#include "runtime/settings_file.hpp"
#include "ui/model/notices.hpp"

namespace lens::ui {

// Chooses what to look at, and falls back when that fails. Main thread.
class Sources {
 public:
  // `before_opening` is told of each source before any of it is shown.
  Sources(LiveRunner& runner, Settings& settings, Notices& notices,
          std::function<void(const SourceSpec&)> before_opening)
      : runner_(runner), settings_(settings), notices_(notices), before_opening_(std::move(before_opening)) {}

  // `named` is from the command line; without it, the camera that was used last is opened.
  void open_first(const std::optional<SourceSpec>& named);
  // Call before each redraw. Throws if the named source turns out not to open.
  void update();
  // After the capture has been paused, stepped or the like.
  void refresh() { state_ = runner_.capture().state(); }

  void open(const SourceSpec& source);
  // False if it names nothing; the present source then carries on undisturbed.
  bool open_location(std::string location);
  // A file, or a link.
  void open_dropped(const std::string& location);
  // Shows the puzzles in the clipboard's `text`, the file that it names, or else the clipboard's picture.
  void paste(std::string_view text);
  void open_next_camera();
  void turn_page(int step);
  void go_to_page(int page);
  // Through the desktop's file chooser.
  void choose_file();
  // `part` is in pixels of the screen source's present picture.
  void narrow_screen_to(const cv::Rect& part);

  [[nodiscard]] const CaptureState& state() const { return state_; }
  // Empty unless the demo is showing.
  [[nodiscard]] std::string demo_badge() const;

 private:
  void show(const SourceSpec& source);
  void follow_source();
  void watch_for_camera();
  void show_unchosen(const SourceSpec& camera);
  void try_another_camera();
  void collect_errands();
  void remember(const SourceSpec& source);

  LiveRunner& runner_;
  Settings& settings_;
  Notices& notices_;
  std::function<void(const SourceSpec&)> before_opening_;
  CaptureState state_;
  std::optional<SourceSpec> working_source_;  // the last that gave a picture
  bool must_open_ = false;                    // the source is the one named on the command line
  Errand<std::optional<SourceSpec>> choosing_;
  Errand<std::optional<SourceSpec>> pasting_;
  bool is_remembered_ = false;             // among the recent files
  std::vector<SourceSpec> tried_cameras_;  // in turn, while the user has chosen none
  bool no_camera_ = false;
  double next_camera_search_ = 0;  // by now_seconds()
};

}  // namespace lens::ui
