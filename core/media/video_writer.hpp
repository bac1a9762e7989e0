#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

#include "media/video_origin.hpp"

namespace lens {

// Writes H.264 with each frame's own time, as MKV or as fragmented MP4 or MOV, by the file's name. The file
// plays up to its last quarter second if the program is killed. Errors throw std::runtime_error, and leave
// a file that plays up to there.
class VideoWriter {
 public:
  // Creates the file at once, so that a bad path is known before any work is done. It refuses to replace one.
  explicit VideoWriter(const std::filesystem::path& file);
  // Finishes quietly, and removes a file that never got a frame.
  ~VideoWriter();
  VideoWriter(const VideoWriter&) = delete;
  VideoWriter& operator=(const VideoWriter&) = delete;

  // Before the first frame. Returns how many of the origin's sound tracks cannot be kept.
  int take_over(const VideoOrigin& origin);

  // The first frame sets the video's size; a later one of another size is fitted into it.
  void write(const cv::Mat& bgr, double seconds);
  // Writes the sound that outlasts the last frame.
  void write_remaining_sound();
  void finish();

 private:
  class Encoder;
  std::unique_ptr<Encoder> encoder_;
};

}  // namespace lens
