#include "media/sound_tracks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>

namespace lens {
namespace {

ffmpeg::Input open_for_sound(const std::filesystem::path& file) {
  AVFormatContext* context = nullptr;
  const std::string failure = "cannot read the sound";
  ffmpeg::check(avformat_open_input(&context, ffmpeg::file_url(file).c_str(), nullptr, nullptr), failure);
  ffmpeg::Input input(context);
  ffmpeg::check(avformat_find_stream_info(context, nullptr), failure);
  return input;
}

double seconds_of(const AVPacket& packet, const AVFormatContext& input) {
  return static_cast<double>(packet.pts) * av_q2d(input.streams[packet.stream_index]->time_base);
}

bool is_usable(const AVPacket& packet) {
  return packet.pts != AV_NOPTS_VALUE && (packet.flags & AV_PKT_FLAG_CORRUPT) == 0;
}

// The streams that start no later than a moment after the picture.
std::set<int> prompt_streams(const std::filesystem::path& file, double first_frame_seconds) {
  constexpr double kMomentSeconds = 0.5;
  constexpr double kInterleaveSeconds = 3;  // how far apart a file may store what plays together
  const ffmpeg::Input input = open_for_sound(file);
  const ffmpeg::Packet packet(av_packet_alloc());
  std::set<int> prompt;
  for (; prompt.size() < input->nb_streams && av_read_frame(input.get(), packet.get()) >= 0;
       av_packet_unref(packet.get())) {
    if (!is_usable(*packet)) continue;
    const double seconds = seconds_of(*packet, *input) - first_frame_seconds;
    if (seconds > kInterleaveSeconds) break;
    if (seconds <= kMomentSeconds) prompt.insert(packet->stream_index);
  }
  return prompt;
}

// What players of that container take. AAC from a transport stream lacks the header that both need.
bool can_copy(const AVCodecParameters& sound, const AVOutputFormat& container) {
  constexpr std::array kEverywhere = {AV_CODEC_ID_AAC, AV_CODEC_ID_MP3, AV_CODEC_ID_AC3, AV_CODEC_ID_EAC3,
                                      AV_CODEC_ID_ALAC};
  constexpr std::array kInMatroska = {AV_CODEC_ID_OPUS, AV_CODEC_ID_VORBIS, AV_CODEC_ID_FLAC,
                                      AV_CODEC_ID_PCM_S16LE};
  if (sound.codec_id == AV_CODEC_ID_AAC && sound.extradata_size == 0) return false;
  if (sound.codec_id == AV_CODEC_ID_MP3 && sound.sample_rate < 16'000) return false;
  return std::ranges::count(kEverywhere, sound.codec_id) > 0 ||
         (std::string_view(container.name) == "matroska" &&
          std::ranges::count(kInMatroska, sound.codec_id) > 0);
}

}  // namespace

SoundTracks::SoundTracks(const std::filesystem::path& file, double first_frame_seconds,
                         AVFormatContext& output, PacketSink sink)
    : input_(open_for_sound(file)), sink_(std::move(sink)) {
  const std::set<int> prompt = prompt_streams(file, first_frame_seconds);
  for (AVStream* stream : std::span(input_->streams, input_->nb_streams)) {
    if (stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO)
      add_track(*stream, !prompt.contains(stream->index), output);
    if (!tracks_.contains(stream->index)) stream->discard = AVDISCARD_ALL;
  }
  const double file_start = static_cast<double>(std::max<std::int64_t>(input_->start_time, 0)) / AV_TIME_BASE;
  start_seconds_ = empty() ? first_frame_seconds : std::min(first_frame_seconds, file_start);
  lead_seconds_ = first_frame_seconds - start_seconds_;
}

void SoundTracks::add_track(const AVStream& source, bool is_late, AVFormatContext& output) {
  Track track{.is_awaited = is_late};
  try {
    if (source.codecpar->sample_rate <= 0) throw std::runtime_error("the track is empty");
    if (is_late || !can_copy(*source.codecpar, *output.oformat))
      track.transcoder = std::make_unique<AacTranscoder>(source);
  } catch (const std::runtime_error&) {
    ++lost_;
    return;
  }
  track.stream = avformat_new_stream(&output, nullptr);
  if (track.transcoder) {
    avcodec_parameters_from_context(track.stream->codecpar, &track.transcoder->encoder());
  } else {
    avcodec_parameters_copy(track.stream->codecpar, source.codecpar);
    track.stream->codecpar->codec_tag = 0;  // each container has tags of its own
  }
  track.stream->time_base = {1, track.stream->codecpar->sample_rate};
  track.stream->disposition = source.disposition;
  if (const AVDictionaryEntry* language = av_dict_get(source.metadata, "language", nullptr, 0))
    av_dict_set(&track.stream->metadata, "language", language->value, 0);
  tracks_.emplace(source.index, std::move(track));
}

// The next packet of a kept track, on the output's clock.
bool SoundTracks::read_packet() {
  constexpr double kPrimingSeconds = 0.03;  // a decoder needs this much from before the start
  constexpr double kRestartSeconds = 0.5;   // a longer step back is where two recordings were joined
  for (av_packet_unref(packet_.get()); av_read_frame(input_.get(), packet_.get()) >= 0;
       av_packet_unref(packet_.get())) {
    if (!tracks_.contains(packet_->stream_index) || !is_usable(*packet_)) continue;
    Track& track = tracks_.at(packet_->stream_index);
    const double tick = av_q2d(input_->streams[packet_->stream_index]->time_base);
    double seconds = seconds_of(*packet_, *input_) - start_seconds_ + track.shift_seconds;
    if (seconds < track.end_seconds - kRestartSeconds) {
      track.shift_seconds += track.end_seconds - seconds;
      seconds = track.end_seconds;
    }
    track.end_seconds = seconds + static_cast<double>(packet_->duration) * tick;
    if (track.end_seconds < -kPrimingSeconds) continue;  // trimmed away by an edit list
    packet_->dts = packet_->pts = std::llround(seconds / tick);
    return true;
  }
  return false;
}

// False if there is none that starts by then.
bool SoundTracks::write_next_packet(double until_seconds) {
  has_packet_ = has_packet_ || read_packet();
  if (!has_packet_) return false;
  const double seconds = seconds_of(*packet_, *input_);
  if (seconds > until_seconds) return false;
  has_packet_ = false;
  Track& track = tracks_.at(packet_->stream_index);
  if (!track.transcoder) {
    write(track, *packet_, input_->streams[packet_->stream_index]->time_base);
    return true;
  }
  if (std::exchange(track.is_awaited, false)) track.transcoder->add_silence_until(seconds, sink_of(track));
  track.transcoder->convert(packet_.get(), sink_of(track));
  return true;
}

void SoundTracks::write_until(double seconds) {
  if (empty()) return;
  while (write_next_packet(seconds)) {
  }
  // The silence stays behind the picture, since the track may start in packets that are stored a little late.
  constexpr double kLagSeconds = 2;
  constexpr double kFirstSilenceSeconds = 0.1;
  for (auto& entry : tracks_) {
    Track& track = entry.second;
    if (track.is_awaited && std::isfinite(seconds))
      track.transcoder->add_silence_until(std::max(kFirstSilenceSeconds, seconds - kLagSeconds),
                                          sink_of(track));
  }
}

void SoundTracks::finish() {
  // An MP4 describes a copied track by its first packet, and is invalid without one.
  const auto lacks_packet = [](const auto& entry) {
    return !entry.second.transcoder && entry.second.last_stamp == INT64_MIN;
  };
  while (std::ranges::any_of(tracks_, lacks_packet) && write_next_packet(INFINITY)) {
  }
  for (auto& entry : tracks_) {
    if (entry.second.transcoder) entry.second.transcoder->convert(nullptr, sink_of(entry.second));
  }
}

PacketSink SoundTracks::sink_of(Track& track) {
  return [this, &track](AVPacket& aac) { write(track, aac, aac.time_base); };
}

void SoundTracks::write(Track& track, AVPacket& packet, AVRational time_base) {
  av_packet_rescale_ts(&packet, time_base, track.stream->time_base);
  // A stamp that steps back would make the container refuse the whole file.
  packet.dts = packet.pts = track.last_stamp = std::max(packet.pts, track.last_stamp + 1);
  packet.stream_index = track.stream->index;
  sink_(packet);
}

}  // namespace lens
