#pragma once

#include <chrono>
#include <stop_token>

#include "media/ffmpeg.hpp"
#include "media/turn.hpp"

namespace lens {

// The packets of the video in a file or a network stream. Failures throw std::runtime_error with the cause.
class VideoInput {
 public:
  // Without `is_limited`, frames may be larger than 8K. Every wait ends when `stop` is triggered.
  VideoInput(const std::string& source, bool is_limited, std::stop_token stop);
  VideoInput(const VideoInput&) = delete;
  VideoInput& operator=(const VideoInput&) = delete;

  // False at the end, which is also where a file is cut off.
  bool read(AVPacket& packet);

  [[nodiscard]] const AVStream& stream() const { return *stream_; }
  // A URL may also name a picture or a video that has an end.
  [[nodiscard]] bool is_live() const { return is_remote_ && !is_remote_picture_ && duration() == 0; }
  [[nodiscard]] bool is_remote_picture() const { return is_remote_picture_; }
  [[nodiscard]] Turn turn() const;
  [[nodiscard]] double frames_per_second() const;
  [[nodiscard]] double pixel_aspect() const;  // as stored
  [[nodiscard]] double duration() const;      // seconds, as the header claims; 0 if it does not
  // Once read() has given false: whether the packets ended well before that duration.
  [[nodiscard]] bool ended_early() const;

 private:
  static int should_give_up(void* self);
  void open(const std::string& source);
  void probe(bool is_limited);
  [[nodiscard]] bool is_format(std::string_view name) const;

  std::stop_token stop_;
  bool is_remote_;
  bool is_remote_picture_ = false;
  std::chrono::steady_clock::time_point deadline_;
  ffmpeg::Input context_;
  AVStream* stream_ = nullptr;
  long packets_ = 0;             // of the video
  double furthest_seconds_ = 0;  // of any stream's packets
};

// Throws if a frame of this size is beyond the limit.
void require_video_within_limit(int width, int height);

// For a decoder, which then refuses a larger frame before it takes memory for it. Decoders count padding too.
inline constexpr std::int64_t kMostDecodedPixels = 8256L * 4416;

}  // namespace lens
