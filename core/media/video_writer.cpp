#include "media/video_writer.hpp"

#include <opencv2/imgproc.hpp>
#include <optional>

#include "media/sound_tracks.hpp"
#include "media/video_output.hpp"

namespace lens {
namespace {

constexpr AVRational kTimeBase{1, 90'000};
constexpr const char* kEncodingFailure = "cannot encode the video";

// A frame of the video's size. One odd row or column is cropped, since H.264 needs even sides.
cv::Mat fitted(const cv::Mat& bgr, cv::Size size) {
  if (cv::Size(bgr.cols & ~1, bgr.rows & ~1) == size) return bgr(cv::Rect({}, size));
  const double scale =
      std::min(static_cast<double>(size.width) / bgr.cols, static_cast<double>(size.height) / bgr.rows);
  const cv::Size inner(std::max(1, cvFloor(bgr.cols * scale)), std::max(1, cvFloor(bgr.rows * scale)));
  cv::Mat boxed = cv::Mat::zeros(size, CV_8UC3);
  cv::resize(bgr, boxed(cv::Rect(cv::Point((size - inner) / 2), inner)), inner);
  return boxed;
}

}  // namespace

class VideoWriter::Encoder {
 public:
  explicit Encoder(const std::filesystem::path& file)
      : output_(file), stream_(avformat_new_stream(&output_.context(), nullptr)) {}

  int take_over(const VideoOrigin& origin) {
    origin_ = origin;
    if (origin.file.empty()) return 0;
    sound_.emplace(origin.file, origin.first_frame_seconds, output_.context(),
                   [this](AVPacket& packet) { output_.write(packet); });
    return sound_->lost();
  }

  void write(const cv::Mat& bgr, double seconds) {
    const bool is_first = !codec_;
    if (is_first) start({bgr.cols & ~1, bgr.rows & ~1}, seconds);
    if (!output_.is_open()) throw std::runtime_error("the video is already closed");
    cv::cvtColor(fitted(bgr, {codec_->width, codec_->height}), yuv_, cv::COLOR_BGR2YUV_I420);
    av_image_fill_arrays(picture_->data, picture_->linesize, yuv_.data, AV_PIX_FMT_YUV420P, codec_->width,
                         codec_->height, 1);
    std::int64_t stamp = std::llround((seconds - zero_seconds_) * kTimeBase.den);
    if (!is_first) {
      // MKV counts in milliseconds, so frames are kept at least that far apart.
      stamp = std::max(stamp, picture_->pts + kTimeBase.den / 1000);
      frame_duration_ = stamp - picture_->pts;
    }
    picture_->pts = stamp;
    write_sound_until(seconds - zero_seconds_);
    encode(picture_.get());
  }

  void write_sound_until(double seconds) {
    if (sound_ && output_.is_open()) sound_->write_until(seconds);
  }

  void finish() {
    if (!output_.is_open()) return;
    encode(nullptr);
    if (sound_) sound_->finish();
    output_.finish();
  }

 private:
  void start(cv::Size size, double seconds) {
    const AVCodec* h264 = avcodec_find_encoder(AV_CODEC_ID_H264);
    if (h264 == nullptr) throw std::runtime_error("this FFmpeg has no H.264 encoder");
    codec_.reset(avcodec_alloc_context3(h264));
    codec_->width = picture_->width = size.width;
    codec_->height = picture_->height = size.height;
    picture_->format = codec_->pix_fmt = AV_PIX_FMT_YUV420P;
    codec_->time_base = stream_->time_base = kTimeBase;
    // A hint for rate control and for players; the timestamps decide.
    codec_->framerate = av_d2q(std::clamp(origin_.frames_per_second, 1.0, 240.0), 240'000);
    codec_->sample_aspect_ratio = stream_->sample_aspect_ratio = picture_->sample_aspect_ratio =
        av_d2q(origin_.pixel_aspect, 0xFFFF);
    codec_->colorspace = AVCOL_SPC_SMPTE170M;  // what OpenCV converts to
    codec_->thread_count = 1;
    codec_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    // With zerolatency no frame waits inside the encoder, where a crash would lose it.
    av_opt_set(codec_->priv_data, "preset", "superfast", 0);
    av_opt_set(codec_->priv_data, "tune", "zerolatency", 0);
    ffmpeg::check(avcodec_open2(codec_.get(), h264, nullptr), kEncodingFailure);
    ffmpeg::check(avcodec_parameters_from_context(stream_->codecpar, codec_.get()), kEncodingFailure);
    frame_duration_ = av_rescale_q(1, av_inv_q(codec_->framerate), kTimeBase);
    zero_seconds_ = seconds - (sound_ ? sound_->lead_seconds() : 0);
    output_.start();
  }

  void encode(const AVFrame* picture) {
    ffmpeg::check(avcodec_send_frame(codec_.get(), picture), kEncodingFailure);
    while (avcodec_receive_packet(codec_.get(), packet_.get()) >= 0) {
      packet_->duration = frame_duration_;
      av_packet_rescale_ts(packet_.get(), kTimeBase, stream_->time_base);
      output_.write(*packet_);
    }
  }

  VideoOutput output_;
  AVStream* stream_;
  VideoOrigin origin_;
  std::optional<SoundTracks> sound_;
  ffmpeg::Codec codec_;
  ffmpeg::RawFrame picture_{av_frame_alloc()};
  ffmpeg::Packet packet_{av_packet_alloc()};
  cv::Mat yuv_;
  double zero_seconds_ = 0;  // the file's start on the caller's clock
  std::int64_t frame_duration_ = 0;
};

VideoWriter::VideoWriter(const std::filesystem::path& file) : encoder_(std::make_unique<Encoder>(file)) {}

VideoWriter::~VideoWriter() {
  try {
    finish();
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): whoever cares calls finish() first
  }
}

int VideoWriter::take_over(const VideoOrigin& origin) {
  return encoder_->take_over(origin);
}

void VideoWriter::write_remaining_sound() {
  encoder_->write_sound_until(INFINITY);
}

void VideoWriter::write(const cv::Mat& bgr, double seconds) {
  encoder_->write(bgr, seconds);
}

void VideoWriter::finish() {
  encoder_->finish();
}

}  // namespace lens
