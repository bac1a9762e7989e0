#pragma once

#include <atomic>
#include <thread>

#include "media/video_writer.hpp"
#include "overlay/draw_list.hpp"
#include "runtime/handoff.hpp"

namespace lens {

struct RecordedFrame {
  cv::Mat colour;
  DrawList list;
  double time = 0;  // by now_seconds()
};

// The recorder thread: paints and encodes frames. While none come, as in a freeze, it repeats the last one,
// so that the video runs as long as the recording did.
class Recorder {
 public:
  // Throws if the file cannot be made.
  explicit Recorder(const std::filesystem::path& file) : file_(file), writer_(file) {}

  void start();
  // From any thread. Never waits: if the encoder is behind, the frame is dropped.
  void submit(RecordedFrame frame);
  // Writes what is queued, and closes the file.
  void finish() { thread_ = {}; }

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] double start_time() const { return start_time_; }
  [[nodiscard]] long written() const { return written_; }

  // How many frames wait to be written.
  [[nodiscard]] std::size_t backlog() const { return frames_.size(); }
  // Not empty once writing has failed.
  [[nodiscard]] std::string error() const { return error_.get(); }

 private:
  void run(const std::stop_token& stop);

  std::filesystem::path file_;
  double start_time_ = now_seconds();
  VideoWriter writer_;  // recorder thread
  BoundedQueue<RecordedFrame> frames_{24};
  std::atomic<long> written_ = 0;

  Guarded<std::string> error_;
  std::jthread thread_;
};

}  // namespace lens
