#pragma once

#include <functional>

#include "media/ffmpeg.hpp"

namespace lens {

using PacketSink = std::function<void(AVPacket&)>;

// Turns a sound track into AAC, for a container that cannot hold it as it is.
class AacTranscoder {
 public:
  // Throws std::runtime_error if the track cannot be decoded.
  explicit AacTranscoder(const AVStream& source);

  [[nodiscard]] const AVCodecContext& encoder() const { return *encoder_; }

  // Null at the end. A damaged packet is passed over. The packets for `sink` carry their time base.
  void convert(const AVPacket* packet, const PacketSink& sink);
  // From time 0, before the first packet.
  void add_silence_until(double seconds, const PacketSink& sink);

 private:
  [[nodiscard]] ffmpeg::RawFrame empty_frame() const;
  void queue(AVFrame& decoded);
  void encode_queued(int fewest_samples, const PacketSink& sink);
  void encode(const AVFrame* frame, const PacketSink& sink);

  ffmpeg::Codec decoder_;
  ffmpeg::Codec encoder_;
  ffmpeg::Resampler resampler_{swr_alloc()};
  std::unique_ptr<AVAudioFifo, void (*)(AVAudioFifo*)> samples_{nullptr, av_audio_fifo_free};
  std::int64_t next_stamp_ = AV_NOPTS_VALUE;  // of the first queued sample, in samples
};

}  // namespace lens
