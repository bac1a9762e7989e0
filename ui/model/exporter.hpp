#pragma once

#include <set>

#include "formats/links.hpp"
#include "platform/browser.hpp"
#include "ui/model/counters.hpp"
#include "ui/model/notices.hpp"

namespace lens::ui {

// What leaves the window: snapshots, recordings, a puzzle's text and its links. Main thread. The methods
// throw std::runtime_error with a message for the user.
class Exporter {
 public:
  Exporter(LiveRunner& runner, Notices& notices, Counters& counters)
      : runner_(runner), notices_(notices), counters_(counters) {}

  // Call regularly, to hear of failures in the background, and of what a recording cannot follow.
  void update(const CaptureState& capture, const LiveView* view);

  void save_snapshot(const LiveView* view);
  void start_recording(const std::filesystem::path& file);
  void stop_recording();
  [[nodiscard]] const Recorder* recorder() const { return recorder_.get(); }
  // Whether a recording to that file has ended with an error.
  [[nodiscard]] bool has_failed(const std::filesystem::path& file) const { return failed_.contains(file); }

  // The givens alone, as `solve` and pasting read them.
  static std::string text_of(const KeptPage* page);
  void save_text(const KeptPage* page);
  // With its title and author, if it came with them.
  static std::vector<PuzzleLink> links_of(const PageReading& reading);
  void open_link(const PuzzleLink& link);

 private:
  void report_on_recording(const CaptureState& capture, cv::Size picture);
  void announce(const std::string& news);

  LiveRunner& runner_;
  Notices& notices_;
  Counters& counters_;
  std::shared_ptr<Recorder> recorder_;
  std::set<std::filesystem::path> failed_;
  cv::Size recorded_size_;  // of the recording's first picture
  cv::Size shown_size_;
  bool source_has_failed_ = false;
  Browser browser_;
};

}  // namespace lens::ui
