#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

namespace lens {

// Writes H.264 with each frame's own time: as MKV if the file's name says so, and otherwise as fragmented
// MP4. Either plays up to its last half second if the program is killed. Errors throw std::runtime_error.
class VideoWriter {
 public:
  // Creates the file at once, so that a bad path is known before any work is done. It refuses to replace one.
  explicit VideoWriter(const std::filesystem::path& file);
  // Finishes quietly, and removes a file that never got a frame.
  ~VideoWriter();
  VideoWriter(const VideoWriter&) = delete;
  VideoWriter& operator=(const VideoWriter&) = delete;

  // The first frame sets the video's size; a later one of another size is fitted into it.
  void write(const cv::Mat& bgr, double seconds);
  void finish();

 private:
  class Encoder;
  std::unique_ptr<Encoder> encoder_;
};

}  // namespace lens
