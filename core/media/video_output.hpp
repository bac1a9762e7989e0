#pragma once

#include <filesystem>

#include "media/ffmpeg.hpp"

namespace lens {

// A video file that grows by whole fragments, each of which plays without what follows it.
class VideoOutput {
 public:
  // Creates the file, but replaces none.
  explicit VideoOutput(std::filesystem::path file);
  // Removes a file that got no header.
  ~VideoOutput();
  VideoOutput(const VideoOutput&) = delete;
  VideoOutput& operator=(const VideoOutput&) = delete;

  // For adding streams, before start().
  AVFormatContext& context() { return *context_; }
  // From start() to finish(), or to a failure.
  [[nodiscard]] bool is_open() const { return started_ && context_->pb != nullptr; }

  // On a failure these cut the file back to its last whole fragment, and throw std::runtime_error.
  void start();
  void write(AVPacket& packet);
  void finish();

 private:
  void check(int result);

  std::filesystem::path file_;
  std::string failure_;
  ffmpeg::Output context_;
  bool started_ = false;
  std::int64_t whole_bytes_ = 0;
  double whole_seconds_ = 0;  // that those bytes play for
};

}  // namespace lens
