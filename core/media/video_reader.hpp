#pragma once

#include <memory>

#include "media/frame_source.hpp"

namespace lens {

struct VideoReaderOptions {
  bool colour = true;  // without it, a frame costs little more than its decoding
  std::stop_token stop;
};

// Whether `source` is a URL such as http://... or rtsp://... rather than a path.
bool is_stream_url(std::string_view source);

// The URL with any user name and password left out, for showing.
std::string without_credentials(std::string_view url);

// A video file or a network stream, upright according to its rotation tag.
class VideoReader : public FrameSource {
 public:
  VideoReader(const std::string& source, VideoReaderOptions options);
  ~VideoReader() override;

  std::optional<Frame> read() override;
  [[nodiscard]] bool is_live() const override;

  [[nodiscard]] double duration() const override;

 private:
  class Decoder;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace lens
