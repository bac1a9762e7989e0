#pragma once

#include "media/browser.hpp"
#include "sudoku/links.hpp"
#include "ui/counters.hpp"
#include "ui/notices.hpp"

namespace lens::ui {

// What leaves the window: snapshots, recordings, a puzzle's text and its links. Main thread. The methods
// throw std::runtime_error with a message for the user.
class Exporter {
 public:
  Exporter(LiveRunner& runner, Notices& notices, Counters& counters)
      : runner_(runner), notices_(notices), counters_(counters) {}

  // Call regularly, to hear of failures in the background.
  void update();

  void save_snapshot(const LiveView* view);
  void start_recording(const std::filesystem::path& file);
  void stop_recording();
  [[nodiscard]] const Recorder* recorder() const { return recorder_.get(); }

  // The givens alone, as `solve` and pasting read them.
  static std::string text_of(const KeptPage* page);
  void save_text(const KeptPage* page);
  void open_link(const PuzzleLink& link);

 private:
  LiveRunner& runner_;
  Notices& notices_;
  Counters& counters_;
  std::shared_ptr<Recorder> recorder_;
  Browser browser_;
};

}  // namespace lens::ui
