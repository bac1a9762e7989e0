#include "media/video_writer.hpp"

#include <cstdio>
#include <opencv2/imgproc.hpp>

#include "media/ffmpeg.hpp"

namespace lens {
namespace {

constexpr AVRational kTimeBase{1, 90'000};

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
  explicit Encoder(std::filesystem::path file)
      : file_(std::move(file)), failure_("cannot write " + file_.string()) {
    ffmpeg::silence();
    const std::string extension = cv::toLowerCase(file_.extension().string());
    if (extension != ".mp4" && extension != ".mkv")
      throw std::runtime_error(failure_ + ": the name must end in .mp4 or .mkv");
    AVFormatContext* context = nullptr;
    check(
        avformat_alloc_output_context2(&context, nullptr, extension == ".mkv" ? "matroska" : "mp4", nullptr));
    output_.reset(context);
    // An empty file, such as mktemp makes, holds nothing to lose.
    std::error_code ignored;
    std::FILE* claim =
        std::fopen(file_.c_str(), std::filesystem::file_size(file_, ignored) == 0 ? "wb" : "wbx");
    if (claim == nullptr && errno == EEXIST)
      throw std::runtime_error(failure_ + ": it already exists; remove it or choose another name");
    if (claim == nullptr) check(AVERROR(errno));
    std::fclose(claim);
    check(avio_open(&output_->pb, ("file:" + file_.string()).c_str(), AVIO_FLAG_WRITE));
  }

  ~Encoder() {
    std::error_code ignored;
    if (!started_) std::filesystem::remove(file_, ignored);
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;

  void write(const cv::Mat& bgr, double seconds) {
    if (!started_) start({bgr.cols & ~1, bgr.rows & ~1}, seconds);
    cv::cvtColor(fitted(bgr, {codec_->width, codec_->height}), yuv_, cv::COLOR_BGR2YUV_I420);
    av_image_fill_arrays(picture_->data, picture_->linesize, yuv_.data, AV_PIX_FMT_YUV420P, codec_->width,
                         codec_->height, 1);
    // MKV counts in milliseconds, so frames are kept at least that far apart.
    const std::int64_t stamp = std::llround((seconds - first_seconds_) * kTimeBase.den);
    const std::int64_t next = std::max(stamp, picture_->pts + kTimeBase.den / 1000);
    if (picture_->pts >= 0) frame_duration_ = next - picture_->pts;
    picture_->pts = picture_->pts < 0 ? 0 : next;
    encode(picture_.get());
  }

  void finish() {
    if (!started_ || std::exchange(finished_, true)) return;
    encode(nullptr);
    check(av_write_trailer(output_.get()));
    check(avio_closep(&output_->pb));
  }

 private:
  int check(int result) const { return ffmpeg::check(result, failure_); }

  void start(cv::Size size, double seconds) {
    const AVCodec* h264 = avcodec_find_encoder(AV_CODEC_ID_H264);
    if (h264 == nullptr) throw std::runtime_error(failure_ + ": this FFmpeg has no H.264 encoder");
    codec_.reset(avcodec_alloc_context3(h264));
    codec_->width = picture_->width = size.width;
    codec_->height = picture_->height = size.height;
    picture_->format = codec_->pix_fmt = AV_PIX_FMT_YUV420P;
    picture_->pts = -kTimeBase.den;
    codec_->time_base = kTimeBase;
    codec_->framerate = {30, 1};               // a hint for rate control; the timestamps decide
    codec_->colorspace = AVCOL_SPC_SMPTE170M;  // what OpenCV converts to
    codec_->thread_count = 1;
    codec_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    // With zerolatency no frame waits inside the encoder, where a crash would lose it.
    av_opt_set(codec_->priv_data, "preset", "superfast", 0);
    av_opt_set(codec_->priv_data, "tune", "zerolatency", 0);
    check(avcodec_open2(codec_.get(), h264, nullptr));

    AVStream* stream = avformat_new_stream(output_.get(), nullptr);
    check(avcodec_parameters_from_context(stream->codecpar, codec_.get()));
    stream->time_base = kTimeBase;
    output_->flush_packets = 1;
    // Each container takes the options that it knows.
    av_opt_set(output_->priv_data, "movflags", "empty_moov+default_base_moof", 0);
    av_opt_set(output_->priv_data, "frag_duration", "500000", 0);
    av_opt_set(output_->priv_data, "cluster_time_limit", "500", 0);
    check(avformat_write_header(output_.get(), nullptr));
    first_seconds_ = seconds;
    started_ = true;
  }

  void encode(const AVFrame* picture) {
    check(avcodec_send_frame(codec_.get(), picture));
    while (avcodec_receive_packet(codec_.get(), packet_.get()) >= 0) {
      packet_->duration = frame_duration_;
      av_packet_rescale_ts(packet_.get(), kTimeBase, output_->streams[0]->time_base);
      check(av_interleaved_write_frame(output_.get(), packet_.get()));
    }
  }

  std::filesystem::path file_;
  std::string failure_;
  ffmpeg::Output output_;
  ffmpeg::Codec codec_;
  ffmpeg::Picture picture_{av_frame_alloc()};
  ffmpeg::Packet packet_{av_packet_alloc()};
  cv::Mat yuv_;
  double first_seconds_ = 0;
  std::int64_t frame_duration_ = kTimeBase.den / 30;
  bool started_ = false;
  bool finished_ = false;
};

VideoWriter::VideoWriter(const std::filesystem::path& file) : encoder_(std::make_unique<Encoder>(file)) {}

VideoWriter::~VideoWriter() {
  try {
    finish();
  } catch (const std::runtime_error&) {
    // Whoever cares calls finish() and gets the error there.
  }
}

void VideoWriter::write(const cv::Mat& bgr, double seconds) {
  encoder_->write(bgr, seconds);
}

void VideoWriter::finish() {
  encoder_->finish();
}

}  // namespace lens
