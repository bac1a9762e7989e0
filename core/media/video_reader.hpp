#pragma once

#include <memory>

#include "media/frame_source.hpp"
#include "media/video_origin.hpp"

namespace lens {

struct VideoReaderOptions {
  bool colour = true;  // without it, a frame costs little more than its decoding
  // The caller has checked it against the limit for pictures, not that for video, and takes BGRA.
  bool is_picture = false;
  bool squares_pixels = false;  // stretches the picture to the shape that it is meant to be shown in
  std::stop_token stop;
};

// A video file or a network stream, upright according to its rotation tag.
class VideoReader : public FrameSource {
 public:
  VideoReader(const std::string& source, VideoReaderOptions options);
  ~VideoReader() override;

  std::optional<Frame> read() override;
  [[nodiscard]] bool is_live() const override;
  [[nodiscard]] double duration() const override;

  // Once the first frame has been read.
  [[nodiscard]] VideoOrigin origin() const;
  // Once the last frame has been read: whether the file is shorter than its header says.
  [[nodiscard]] bool was_cut_off() const;

 private:
  class Decoder;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace lens
