#pragma once

#include "platform/screen.hpp"
#include "runtime/clerk.hpp"
#include "runtime/errand.hpp"
#include "runtime/live_runner.hpp"
#include "runtime/settings_file.hpp"
#include "ui/model/notices.hpp"

namespace lens::ui {

// Chooses what to look at, and falls back when that fails. Main thread. Files, pasted text and
// the list of cameras are read on another, and take effect in a later update().
class Sources {
 public:
  // `before_opening` is told of each source before any of it is shown.
  Sources(
      LiveRunner& runner, Settings& settings, Notices& notices,
      std::function<void(const SourceSpec&)> before_opening, std::function<void()> wake = [] {})
      : runner_(runner),
        settings_(settings),
        notices_(notices),
        before_opening_(std::move(before_opening)),
        clerk_(notices.failure_handler(), std::move(wake)) {}

  // `named` is from the command line; without it, the camera that was used last is opened.
  void open_first(const std::optional<SourceSpec>& named);
  // Call before each redraw. Throws if the named source turns out not to open.
  void update();
  // After the capture has been paused, stepped or the like.
  void refresh() { state_ = runner_.capture().state(); }

  void open(const SourceSpec& source);
  // False if it names nothing; the present source then carries on undisturbed.
  bool open_location(std::string location);
  // A file, a folder, a link, or several pictures.
  void open_dropped(std::vector<std::string> locations);
  // Shows the puzzles in the clipboard's `text`, the file that it names, or else the clipboard's picture.
  void paste(std::string text);
  void open_next_camera();
  // The one that was used last, unless a live source is open already.
  void open_camera();
  void turn_page(int step);
  void go_to_page(int page);
  // Through the desktop's file chooser.
  void choose_file();
  // `part` is in pixels of the screen source's present picture.
  void narrow_screen_to(const cv::Rect& part);

  // Brings the two lists below up to date.
  void list_choices();
  [[nodiscard]] const std::vector<CameraInfo>& cameras() const { return cameras_; }
  [[nodiscard]] const std::vector<ScreenChoice>& screens() const { return screens_; }

  [[nodiscard]] const CaptureState& state() const { return state_; }
  // Empty unless the demo is showing.
  [[nodiscard]] std::string demo_badge() const;

 private:
  void show(const SourceSpec& source);
  void with_cameras(std::function<void()> then);
  void open_last_camera();
  void open_camera_after_present();
  void paste_picture(std::vector<ParsedPuzzle> found);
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
  Errand<std::optional<SourceSpec>> fetching_;
  bool is_remembered_ = false;             // among the recent files
  std::vector<SourceSpec> tried_cameras_;  // in turn, while the user has chosen none
  bool no_camera_ = false;
  double next_camera_search_ = 0;  // by now_seconds()
  int listings_ = 0;               // of the cameras, under way
  std::vector<CameraInfo> cameras_;
  std::vector<ScreenChoice> screens_;
  Clerk clerk_;
};

}  // namespace lens::ui
