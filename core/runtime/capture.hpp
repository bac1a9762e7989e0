#pragma once

#include <thread>

#include "runtime/handoff.hpp"
#include "runtime/source.hpp"

namespace lens {

struct CaptureState {
  SourceSpec source;
  bool has_picture = false;  // the source has given a frame since it was opened
  bool paused = false;
  bool looping = true;
  std::string error;  // why there are no frames; a camera or a stream is tried again meanwhile
  SourceControls controls;
};

struct CapturedFrame {
  Frame frame;      // timed by now_seconds()
  long source = 0;  // changes when another source is opened
  long take = 0;    // changes whenever a frame does not follow from the one before
};

// The capture thread: reads a source, a file at its own speed. Its methods are for the main thread.
class Capture {
 public:
  // `on_frame` runs on the capture thread, and `on_change` on it or on the main thread.
  Capture(SourceOpener opener, std::function<void(CapturedFrame)> on_frame, std::function<void()> on_change);

  // Leaves the present source, if any, and starts on `source`. It waits for neither.
  void open(const SourceSpec& source);
  // Waits until the source is closed.
  void stop() { thread_ = {}; }

  void set_paused(bool paused);
  void set_looping(bool looping);
  // Pauses, and lets one more frame through.
  void step();
  void set_control(int id, int value);

  [[nodiscard]] CaptureState state() const;
  // Waits until the source has given a picture or an error, or patience runs out.
  void wait_until_open(std::chrono::milliseconds patience);

 private:
  void run(const SourceSpec& spec, const std::stop_token& stop);
  void play(FrameSource& source, const std::stop_token& stop);
  bool wait_for_turn(const Frame& frame, double& start_time, const std::stop_token& stop);
  bool may_pass_live_frame(const std::stop_token& stop);
  void apply_controls(FrameSource& source, const std::stop_token& stop);
  bool wait_to_replay(const std::stop_token& stop);
  template <typename Change>
  void update(Change change, const std::stop_token& stop = {});

  SourceOpener opener_;
  std::function<void(CapturedFrame)> on_frame_;
  std::function<void()> on_change_;

  mutable std::mutex mutex_;  // guards the three fields below
  CaptureState state_;
  int steps_wanted_ = 0;
  std::vector<std::pair<int, int>> controls_wanted_;
  std::condition_variable_any changed_;

  long frame_count_ = 0;  // capture thread
  long source_ = 0;       // capture thread
  long take_ = 0;         // capture thread
  std::jthread thread_;
};

}  // namespace lens
