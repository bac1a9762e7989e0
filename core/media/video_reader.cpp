#include "media/video_reader.hpp"

#include <opencv2/imgproc.hpp>

#include "media/limits.hpp"
#include "media/tone_map.hpp"
#include "media/video_input.hpp"

namespace lens {
namespace {

bool has_luma_plane(const AVFrame& picture) {
  const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(picture.format));
  return (layout->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) == 0 && layout->comp[0].depth == 8 &&
         layout->comp[0].step == 1 && picture.linesize[0] > 0 && !is_hdr(picture);
}

}  // namespace

class VideoReader::Decoder {
 public:
  Decoder(const std::string& source, VideoReaderOptions options)
      : options_(std::move(options)),
        source_(source),
        input_(source, !options_.is_picture, options_.stop),
        codec_(ffmpeg::open_decoder(input_.stream())),
        turn_(input_.turn()) {
    codec_->max_pixels = options_.is_picture ? 2 * kMostPicturePixels : kMostDecodedPixels;
  }

  std::optional<Frame> read() {
    for (;;) {
      const int received = avcodec_receive_frame(codec_.get(), picture_.get());
      if (received >= 0) return to_frame();
      if (options_.stop.stop_requested()) return std::nullopt;
      if (received == AVERROR_EOF || drained_) break;
      // A damaged packet is passed over.
      const bool has_packet = input_.read(*packet_);
      const int sent = avcodec_send_packet(codec_.get(), has_packet ? packet_.get() : nullptr);
      drained_ = !has_packet && sent < 0;
      if (sent < 0) check_size(codec_->width, codec_->height);
    }
    if (input_.is_live()) throw std::runtime_error("the stream has stopped");
    if (count_ == 0 && options_.is_picture) throw std::runtime_error("the picture is damaged");
    if (count_ == 0)
      throw std::runtime_error(
          "no frame of it can be decoded: it is damaged, or larger than the limit of 8K");
    return std::nullopt;
  }

  [[nodiscard]] const VideoInput& input() const { return input_; }

  [[nodiscard]] VideoOrigin origin() const {
    std::error_code ignored;
    return {std::filesystem::is_regular_file(source_, ignored) ? source_ : "",
            first_stamp_ == AV_NOPTS_VALUE ? 0 : seconds(first_stamp_), input_.frames_per_second(),
            upright_pixel_aspect()};
  }

 private:
  [[nodiscard]] double upright_pixel_aspect() const {
    return turn_.transpose ? 1 / input_.pixel_aspect() : input_.pixel_aspect();
  }

  void check_size(int width, int height) const {
    if (!options_.is_picture) require_video_within_limit(width, height);
  }

  [[nodiscard]] double seconds(std::int64_t stamp) const {
    return static_cast<double>(stamp) * av_q2d(input_.stream().time_base);
  }

  double next_time() {
    const std::int64_t stamp = picture_->best_effort_timestamp;
    if (count_ == 0) {
      first_stamp_ = stamp;
      return 0;
    }
    if (stamp != AV_NOPTS_VALUE && first_stamp_ != AV_NOPTS_VALUE) {
      const double time = seconds(av_sat_sub64(stamp, first_stamp_));
      if (time > time_) return time;
    }
    return time_ + 1 / input_.frames_per_second();
  }

  Frame to_frame() {
    check_size(picture_->width, picture_->height);
    if (std::min(picture_->width, picture_->height) < kSmallestSidePx)
      throw std::runtime_error("its picture is too small to hold a puzzle");
    time_ = next_time();
    Frame frame{.index = count_++, .time = time_, .still = input_.is_remote_picture()};
    frame.grey = turn_.apply(has_luma_plane(*picture_) ? cv::Mat(picture_->height, picture_->width, CV_8U,
                                                                 picture_->data[0], picture_->linesize[0])
                                                             .clone()
                                                       : to_grey_.convert(*picture_));
    if (options_.colour) {
      frame.colour = turn_.apply(to_bgr_.convert(*picture_));
    } else {
      frame.make_colour = [turn = turn_,
                           kept = std::shared_ptr(ffmpeg::RawFrame(av_frame_clone(picture_.get())))] {
        return turn.apply(ffmpeg::Converter(AV_PIX_FMT_BGR24).convert(*kept));
      };
    }
    if (options_.squares_pixels) stretch(frame);
    return frame;
  }

  void stretch(Frame& frame) const {
    constexpr double kMostStretch = 4;  // beyond it, the tag is wrong
    const double aspect = upright_pixel_aspect();
    if (std::abs(aspect - 1) < 0.01 || aspect > kMostStretch || aspect < 1 / kMostStretch) return;
    for (cv::Mat* picture : {&frame.grey, &frame.colour})
      cv::resize(*picture, *picture, {}, std::max(aspect, 1.0), std::max(1 / aspect, 1.0));
  }

  VideoReaderOptions options_;
  std::string source_;
  VideoInput input_;
  ffmpeg::Codec codec_;
  Turn turn_;
  ffmpeg::Packet packet_{av_packet_alloc()};
  ffmpeg::RawFrame picture_{av_frame_alloc()};
  ffmpeg::Converter to_grey_{AV_PIX_FMT_GRAY8};
  ffmpeg::Converter to_bgr_{options_.is_picture ? AV_PIX_FMT_BGRA : AV_PIX_FMT_BGR24};
  bool drained_ = false;
  long count_ = 0;
  std::int64_t first_stamp_ = 0;
  double time_ = 0;
};

VideoReader::VideoReader(const std::string& source, VideoReaderOptions options)
    : decoder_(std::make_unique<Decoder>(source, std::move(options))) {}

VideoReader::~VideoReader() = default;

std::optional<Frame> VideoReader::read() {
  return decoder_->read();
}

bool VideoReader::is_live() const {
  return decoder_->input().is_live();
}

double VideoReader::duration() const {
  return decoder_->input().duration();
}

VideoOrigin VideoReader::origin() const {
  return decoder_->origin();
}

bool VideoReader::was_cut_off() const {
  return decoder_->input().ended_early();
}

}  // namespace lens
