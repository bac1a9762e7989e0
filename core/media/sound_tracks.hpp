#pragma once

#include <cmath>
#include <filesystem>
#include <map>

#include "media/aac_transcoder.hpp"

namespace lens {

// Carries the sound of one video file over into another. It reads the file by itself, so that no sound has
// to wait in memory for its picture. Times are seconds on the output's clock.
class SoundTracks {
 public:
  // Adds a stream to `output`, whose header is not yet written, for each track that can be kept.
  SoundTracks(const std::filesystem::path& file, double first_frame_seconds, AVFormatContext& output,
              PacketSink sink);

  [[nodiscard]] bool empty() const { return tracks_.empty(); }
  // Tracks that the output cannot hold and that cannot be decoded.
  [[nodiscard]] int lost() const { return lost_; }
  // How long the sound plays before the first frame.
  [[nodiscard]] double lead_seconds() const { return lead_seconds_; }

  void write_until(double seconds);
  void finish();

 private:
  struct Track {
    AVStream* stream = nullptr;                 // of the output
    std::unique_ptr<AacTranscoder> transcoder;  // null if the packets are copied
    // It starts late, and is silent until then, since no frame of an MP4 is written before each track has
    // begun.
    bool is_awaited = false;
    double shift_seconds = 0;        // added to its stamps
    double end_seconds = -INFINITY;  // of the last packet that was read
    std::int64_t last_stamp = INT64_MIN;
  };

  void add_track(const AVStream& source, bool is_late, AVFormatContext& output);
  bool read_packet();
  bool write_next_packet(double until_seconds);
  PacketSink sink_of(Track& track);
  void write(Track& track, AVPacket& packet, AVRational time_base);

  ffmpeg::Input input_;
  PacketSink sink_;
  std::map<int, Track> tracks_;  // by the input's index
  ffmpeg::Packet packet_{av_packet_alloc()};
  bool has_packet_ = false;
  double start_seconds_ = 0;  // the output's zero on the input's clock
  double lead_seconds_ = 0;
  int lost_ = 0;
};

}  // namespace lens
