#include "media/video_input.hpp"

#include <fmt/format.h>

#include <span>

#include "media/files.hpp"
#include "media/limits.hpp"
#include "media/stream_url.hpp"

namespace lens {
namespace {

constexpr auto kStreamPatience = std::chrono::seconds(8);

const std::int32_t* display_matrix(const AVStream& stream) {
#if LIBAVFORMAT_VERSION_MAJOR >= 61
  const AVPacketSideData* side = av_packet_side_data_get(
      stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
  const std::uint8_t* bytes = side != nullptr ? side->data : nullptr;
#else
  const std::uint8_t* bytes = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
  return reinterpret_cast<const std::int32_t*>(bytes);
}

void check_stream_opened(int result) {
  if (result == AVERROR_EXIT) throw std::runtime_error("the stream does not answer");
  if (result == AVERROR_HTTP_UNAUTHORIZED || result == AVERROR_HTTP_FORBIDDEN)
    throw std::runtime_error("the user name or password is missing or wrong; write it as NAME:PASSWORD@HOST");
  if (result == AVERROR_INVALIDDATA || result == AVERROR(EIO))
    throw std::runtime_error(
        "no video comes from this address; give that of the stream itself, not of its web page");
  ffmpeg::check(result, "cannot open the stream");
}

}  // namespace

void require_video_within_limit(int width, int height) {
  if (exceeds_video_limit(width, height))
    throw std::runtime_error(
        fmt::format("the video is too large: {}x{} pixels, and the limit is 8K", width, height));
}

VideoInput::VideoInput(const std::string& source, bool is_limited, std::stop_token stop)
    : stop_(std::move(stop)), is_remote_(is_stream_url(source)) {
  ffmpeg::silence();
  if (!is_remote_) require_readable(source);
  open(source);
  probe(is_limited);
  const AVCodec* codec = nullptr;
  const int index = av_find_best_stream(context_.get(), AVMEDIA_TYPE_VIDEO, -1, -1, &codec, 0);
  // FFmpeg would happily render a text file as a video of a terminal.
  if (index < 0 || codec->id == AV_CODEC_ID_ANSI)
    throw std::runtime_error("it holds no video that can be decoded");
  stream_ = context_->streams[index];
}

int VideoInput::should_give_up(void* self) {
  const auto& input = *static_cast<const VideoInput*>(self);
  return static_cast<int>(input.stop_.stop_requested() ||
                          (input.is_remote_ && std::chrono::steady_clock::now() > input.deadline_));
}

void VideoInput::open(const std::string& source) {
  AVFormatContext* context = avformat_alloc_context();
  context->interrupt_callback = {should_give_up, this};
  if (is_remote_) context->max_analyze_duration = AV_TIME_BASE / 5;  // what is probed is shown late
  deadline_ = std::chrono::steady_clock::now() + kStreamPatience;
  AVDictionary* options = nullptr;
  av_dict_set(&options, "pattern_type", "none", 0);  // or a name with %d would stand for numbered pictures
  // Only with a timeout of its own does RTSP try TCP when no UDP gets through. It is in microseconds.
  if (cv::toLowerCase(source).starts_with("rtsp")) av_dict_set_int(&options, "timeout", 3'000'000, 0);
  const int opened = avformat_open_input(&context, (is_remote_ ? source : ffmpeg::file_url(source)).c_str(),
                                         nullptr, &options);
  av_dict_free(&options);
  if (is_remote_) check_stream_opened(opened);
  if (opened < 0)
    throw std::runtime_error("not a video, or one that is damaged or was cut off before its index");
  context_.reset(context);
  if (std::uint8_t* type = nullptr;
      is_remote_ && context->pb != nullptr &&
      av_opt_get(context->pb, "mime_type", AV_OPT_SEARCH_CHILDREN, &type) >= 0) {
    const std::string_view name = type != nullptr ? reinterpret_cast<const char*>(type) : "";
    is_remote_picture_ = (name.starts_with("image/") && !is_format("gif")) ||
                         ((is_format("_pipe") || is_format("image2")) && avio_size(context->pb) > 0);
    av_free(type);
  }
  // MJPEG has no clock, and FFmpeg would take it for 25 frames a second.
  if (is_remote_ && context->nb_streams == 1 && is_format("jpeg")) {
    context->use_wallclock_as_timestamps = 1;
    context->streams[0]->time_base = {1, AV_TIME_BASE};
  }
}

// Probing decodes frames, so sizes are checked before it. Some containers tell them only afterwards.
void VideoInput::probe(bool is_limited) {
  const auto check_sizes = [&] {
    for (const AVStream* stream : std::span(context_->streams, is_limited ? context_->nb_streams : 0)) {
      if ((stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0)
        require_video_within_limit(stream->codecpar->width, stream->codecpar->height);
    }
  };
  check_sizes();
  std::vector<AVDictionary*> options(context_->nb_streams);
  for (AVDictionary*& decoder : options) {
    if (is_limited) av_dict_set_int(&decoder, "max_pixels", kMostDecodedPixels, 0);
  }
  deadline_ = std::chrono::steady_clock::now() + kStreamPatience;
  const int probed = avformat_find_stream_info(context_.get(), options.empty() ? nullptr : options.data());
  for (AVDictionary*& decoder : options) av_dict_free(&decoder);
  ffmpeg::check(probed, "the video is damaged");
  check_sizes();
}

bool VideoInput::read(AVPacket& packet) {
  deadline_ = std::chrono::steady_clock::now() + kStreamPatience;
  for (av_packet_unref(&packet); av_read_frame(context_.get(), &packet) >= 0; av_packet_unref(&packet)) {
    if (const std::int64_t start = std::max(packet.pts, packet.dts); start != AV_NOPTS_VALUE) {
      const double end = static_cast<double>(start) + static_cast<double>(packet.duration);
      furthest_seconds_ =
          std::max(furthest_seconds_, end * av_q2d(context_->streams[packet.stream_index]->time_base));
    }
    if (packet.stream_index != stream_->index) continue;
    ++packets_;
    return true;
  }
  return false;
}

// The matrix takes (x, y) to (m0 x + m3 y, m1 x + m4 y).
Turn VideoInput::turn() const {
  const std::int32_t* m = display_matrix(*stream_);
  if (m == nullptr) return {};
  if (std::llabs(m[0]) >= std::llabs(m[1])) return {false, m[0] < 0, m[4] < 0};
  return {true, m[3] < 0, m[1] < 0};
}

double VideoInput::frames_per_second() const {
  const AVRational rate = av_guess_frame_rate(context_.get(), stream_, nullptr);
  return rate.num > 0 && rate.den > 0 ? av_q2d(rate) : 30;
}

double VideoInput::pixel_aspect() const {
  const AVRational aspect = av_guess_sample_aspect_ratio(context_.get(), stream_, nullptr);
  return aspect.num > 0 ? av_q2d(aspect) : 1;
}

bool VideoInput::is_format(std::string_view name) const {
  return std::string_view(context_->iformat->name).find(name) != std::string_view::npos;
}

double VideoInput::duration() const {
  // FFmpeg shortens that of an AVI to what is left of the file.
  if (is_format("avi") && stream_->nb_frames > 0)
    return static_cast<double>(stream_->nb_frames) * av_q2d(stream_->time_base);
  return context_->duration > 0 ? static_cast<double>(context_->duration) / AV_TIME_BASE : 0;
}

bool VideoInput::ended_early() const {
  constexpr double kSlackSeconds = 0.5;
  // A phone's times can be off, but its index counts every frame.
  if (const int indexed = avformat_index_get_entries_count(stream_); is_format("mp4") && indexed > 0)
    return static_cast<double>(indexed - packets_) >
           kSlackSeconds * indexed / std::max(duration(), kSlackSeconds);
  return (is_format("avi") || context_->duration_estimation_method == AVFMT_DURATION_FROM_STREAM) &&
         furthest_seconds_ > 0 && furthest_seconds_ + kSlackSeconds + 1 / frames_per_second() < duration();
}

}  // namespace lens
