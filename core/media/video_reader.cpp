#include "media/video_reader.hpp"

#include <chrono>
#include <opencv2/imgproc.hpp>

#include "media/ffmpeg.hpp"
#include "media/files.hpp"

namespace lens {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kStreamPatience = std::chrono::seconds(8);

// Clockwise quarter turns that make the picture upright.
int quarter_turns(const AVStream& stream) {
  const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
  if (matrix == nullptr) return 0;
  const double counterclockwise = av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix));
  return std::isnan(counterclockwise) ? 0 : (4 - cvRound(counterclockwise / 90)) % 4;
}

bool has_luma_plane(AVPixelFormat format) {
  const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(format);
  return (layout->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) == 0 && layout->comp[0].depth == 8 &&
         layout->comp[0].step == 1;
}

// `format` is 8-bit grey or BGR.
cv::Mat converted(const AVFrame& picture, AVPixelFormat format, ffmpeg::Converter& converter) {
  // libswscale writes whole blocks of pixels, and would run past the end of a tight row.
  const cv::Mat padded(picture.height + 1, static_cast<int>(cv::alignSize(picture.width, 16)),
                       format == AV_PIX_FMT_GRAY8 ? CV_8U : CV_8UC3);
  const std::array<std::uint8_t*, 4> planes = {padded.data};
  const std::array<int, 4> strides = {static_cast<int>(padded.step[0])};
  converter.convert({picture.width, picture.height, static_cast<AVPixelFormat>(picture.format), picture.data,
                     picture.linesize},
                    {picture.width, picture.height, format, planes.data(), strides.data()});
  return padded(cv::Rect(0, 0, picture.width, picture.height));
}

cv::Mat upright(int turns, const cv::Mat& picture) {
  if (turns == 0) return picture;
  cv::Mat turned;
  cv::rotate(picture, turned, turns - 1);  // ROTATE_90_CLOCKWISE, ROTATE_180, ROTATE_90_COUNTERCLOCKWISE
  return turned;
}

}  // namespace

class VideoReader::Decoder {
 public:
  Decoder(const std::string& source, VideoReaderOptions options)
      : options_(std::move(options)), live_(is_stream_url(source)) {
    ffmpeg::silence();
    if (!live_) require_readable(source);
    open_input(source);
    const AVCodec* codec = nullptr;
    const int index = av_find_best_stream(input_.get(), AVMEDIA_TYPE_VIDEO, -1, -1, &codec, 0);
    // FFmpeg would happily render a text file as a video of a terminal.
    if (index < 0 || codec->id == AV_CODEC_ID_ANSI)
      throw std::runtime_error("it holds no video that can be decoded");
    stream_ = input_->streams[index];
    turns_ = quarter_turns(*stream_);
    codec_.reset(avcodec_alloc_context3(codec));
    ffmpeg::check(avcodec_parameters_to_context(codec_.get(), stream_->codecpar), "cannot decode it");
    ffmpeg::check(avcodec_open2(codec_.get(), codec, nullptr), "cannot decode it");
  }

  std::optional<Frame> read() {
    for (;;) {
      const int received = avcodec_receive_frame(codec_.get(), picture_.get());
      if (received >= 0) return to_frame();
      if (options_.stop.stop_requested()) return std::nullopt;
      if (received == AVERROR_EOF || drained_) break;
      feed();
    }
    if (live_) throw std::runtime_error("the stream has stopped");
    if (count_ == 0) throw std::runtime_error("the video is damaged: no frame of it can be decoded");
    return std::nullopt;
  }

  [[nodiscard]] bool is_live() const { return live_; }
  [[nodiscard]] double duration() const {
    return input_->duration > 0 ? static_cast<double>(input_->duration) / AV_TIME_BASE : 0;
  }

 private:
  static int should_give_up(void* self) {
    const auto& decoder = *static_cast<const Decoder*>(self);
    return static_cast<int>(decoder.options_.stop.stop_requested() ||
                            (decoder.live_ && Clock::now() > decoder.deadline_));
  }

  void open_input(const std::string& source) {
    AVFormatContext* context = avformat_alloc_context();
    context->interrupt_callback = {should_give_up, this};
    if (live_) context->max_analyze_duration = AV_TIME_BASE / 5;  // what is probed is shown late
    deadline_ = Clock::now() + kStreamPatience;
    // The prefix keeps a colon in a file's name from being taken for a protocol.
    const int opened =
        avformat_open_input(&context, (live_ ? source : "file:" + source).c_str(), nullptr, nullptr);
    if (live_ && opened == AVERROR_EXIT) throw std::runtime_error("the stream does not answer");
    if (!live_ && opened < 0) throw std::runtime_error("not a video, or a damaged one");
    if (opened == AVERROR_INVALIDDATA || opened == AVERROR(EIO))
      throw std::runtime_error(
          "no video comes from this address; give that of the stream itself, not of its web page");
    ffmpeg::check(opened, "cannot open the stream");
    input_.reset(context);
    ffmpeg::check(avformat_find_stream_info(context, nullptr), "the video is damaged");
  }

  // A damaged packet is passed over, and a cut-off end is the end.
  void feed() {
    deadline_ = Clock::now() + kStreamPatience;
    if (av_read_frame(input_.get(), packet_.get()) < 0) {
      drained_ = avcodec_send_packet(codec_.get(), nullptr) < 0;
      return;
    }
    if (packet_->stream_index == stream_->index) avcodec_send_packet(codec_.get(), packet_.get());
    av_packet_unref(packet_.get());
  }

  double next_time() {
    const std::int64_t stamp = picture_->best_effort_timestamp;
    if (count_ == 0) {
      first_stamp_ = stamp;
      return 0;
    }
    if (stamp != AV_NOPTS_VALUE && first_stamp_ != AV_NOPTS_VALUE) {
      const double time = static_cast<double>(stamp - first_stamp_) * av_q2d(stream_->time_base);
      if (time > time_) return time;
    }
    const AVRational rate = av_guess_frame_rate(input_.get(), stream_, picture_.get());
    return time_ + (rate.num > 0 ? av_q2d(av_inv_q(rate)) : 1.0 / 30);
  }

  Frame to_frame() {
    if (std::min(picture_->width, picture_->height) < 8)
      throw std::runtime_error("the video is too small to hold a puzzle");
    time_ = next_time();
    Frame frame{.index = count_++, .time = time_};
    const bool as_is =
        has_luma_plane(static_cast<AVPixelFormat>(picture_->format)) && picture_->linesize[0] > 0;
    frame.grey = upright(turns_, as_is ? cv::Mat(picture_->height, picture_->width, CV_8U, picture_->data[0],
                                                 picture_->linesize[0])
                                             .clone()
                                       : converted(*picture_, AV_PIX_FMT_GRAY8, converter_));
    if (options_.colour) {
      frame.colour = upright(turns_, converted(*picture_, AV_PIX_FMT_BGR24, converter_));
    } else {
      frame.make_colour = [turns = turns_,
                           kept = std::shared_ptr(ffmpeg::Picture(av_frame_clone(picture_.get())))] {
        ffmpeg::Converter converter;
        return upright(turns, converted(*kept, AV_PIX_FMT_BGR24, converter));
      };
    }
    return frame;
  }

  VideoReaderOptions options_;
  bool live_;
  Clock::time_point deadline_;
  ffmpeg::Input input_;
  AVStream* stream_ = nullptr;
  ffmpeg::Codec codec_;
  ffmpeg::Packet packet_{av_packet_alloc()};
  ffmpeg::Picture picture_{av_frame_alloc()};
  ffmpeg::Converter converter_;
  int turns_ = 0;
  bool drained_ = false;
  long count_ = 0;
  std::int64_t first_stamp_ = 0;
  double time_ = 0;
};

bool is_stream_url(std::string_view source) {
  const std::size_t end = source.find("://");
  return end != std::string_view::npos && end > 1 && source.find_first_of("/ .") > end &&
         !source.starts_with("file:");
}

std::string without_credentials(std::string_view url) {
  const std::size_t host = url.find("://") + 3;
  const std::size_t at = url.rfind('@');
  if (!is_stream_url(url) || at == std::string_view::npos) return std::string(url);
  return std::string(url.substr(0, host)).append(url.substr(at + 1));
}

VideoReader::VideoReader(const std::string& source, VideoReaderOptions options)
    : decoder_(std::make_unique<Decoder>(source, std::move(options))) {}

VideoReader::~VideoReader() = default;

std::optional<Frame> VideoReader::read() {
  return decoder_->read();
}

bool VideoReader::is_live() const {
  return decoder_->is_live();
}

double VideoReader::duration() const {
  return decoder_->duration();
}

}  // namespace lens
