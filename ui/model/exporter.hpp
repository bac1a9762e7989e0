#pragma once

#include <set>

#include "formats/links.hpp"
#include "platform/browser.hpp"
#include "runtime/clerk.hpp"
#include "sheet/sheet.hpp"
#include "ui/model/counters.hpp"
#include "ui/model/notices.hpp"

namespace lens::ui {

// What leaves the window: snapshots, recordings, a puzzle's text and its links. Main thread. Files are
// written by `clerk`. The methods throw std::runtime_error with a message for the user.
class Exporter {
 public:
  Exporter(LiveRunner& runner, Clerk& clerk, Notices& notices, Counters& counters)
      : runner_(runner), clerk_(clerk), notices_(notices), counters_(counters) {}

  // Call regularly, to hear of failures in the background, and of what a recording cannot follow.
  void update(const CaptureState& capture, const LiveView* view);

  void save_snapshot(const LiveView* view);
  void start_recording(const std::filesystem::path& file);
  void stop_recording();
  [[nodiscard]] const Recorder* recorder() const { return recorder_.get(); }
  // Whether a recording to that file has ended with an error.
  [[nodiscard]] bool has_failed(const std::filesystem::path& file) const { return failed_.contains(file); }

  // Text as `solve` and pasting read it; JSON if it has the player's work.
  static std::string text_of(const StatedPuzzle& puzzle);
  void save_text(const std::vector<StatedPuzzle>& puzzles);
  void save_sheet(const std::vector<SheetPuzzle>& puzzles);
  // That of the file that was saved last.
  void open_folder();
  // `site` is an index into sites_for().
  void open_link(StatedPuzzle puzzle, std::size_t site);

 private:
  void report_on_recording(const CaptureState& capture, cv::Size picture);
  void announce(const std::string& news);
  // `write` returns the file that it has made.
  void save(std::string what, std::function<std::filesystem::path()> write);
  void take_recording(const Recorder& recorder);
  void tell_saved(std::string_view what, const std::filesystem::path& file);

  LiveRunner& runner_;
  Clerk& clerk_;
  Notices& notices_;
  Counters& counters_;
  std::shared_ptr<Recorder> recorder_;
  std::set<std::filesystem::path> failed_;
  cv::Size recorded_size_;  // of the recording's first picture
  cv::Size shown_size_;
  bool source_has_failed_ = false;
  std::filesystem::path last_saved_;
  Browser browser_;
};

}  // namespace lens::ui
