#include "media/video_output.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

namespace lens {

VideoOutput::VideoOutput(std::filesystem::path file)
    : file_(std::move(file)), failure_("cannot write " + file_.string()) {
  ffmpeg::silence();
  const std::string extension = cv::toLowerCase(file_.extension().string());
  if (extension != ".mp4" && extension != ".mov" && extension != ".mkv")
    throw std::runtime_error(failure_ + ": the name must end in .mp4, .mov or .mkv");
  AVFormatContext* context = nullptr;
  const std::string container = extension == ".mkv" ? "matroska" : extension.substr(1);
  ffmpeg::check(avformat_alloc_output_context2(&context, nullptr, container.c_str(), nullptr), failure_);
  context_.reset(context);
  // An empty file, such as mktemp makes, holds nothing to lose.
  std::error_code ignored;
  std::FILE* claim =
      std::fopen(file_.string().c_str(), std::filesystem::file_size(file_, ignored) == 0 ? "wb" : "wbx");
  if (claim == nullptr && errno == EEXIST)
    throw std::runtime_error(failure_ + ": it already exists; remove it or choose another name");
  if (claim == nullptr) ffmpeg::check(AVERROR(errno), failure_);
  std::fclose(claim);
  ffmpeg::check(avio_open(&context_->pb, ffmpeg::file_url(file_).c_str(), AVIO_FLAG_WRITE), failure_);
}

VideoOutput::~VideoOutput() {
  std::error_code ignored;
  if (!started_) std::filesystem::remove(file_, ignored);
}

void VideoOutput::start() {
  constexpr int kFragmentMs = 250;
  context_->flush_packets = 1;
  context_->max_interleave_delta = kFragmentMs * 1000L;  // a sound track that has ended holds back no frames
  // Each container takes the options that it knows. With sound, the header of an MP4 waits for the first
  // fragment, so that it can say when each track starts.
  av_opt_set(context_->priv_data, "movflags",
             context_->nb_streams > 1 ? "delay_moov+default_base_moof" : "empty_moov+default_base_moof", 0);
  av_opt_set_int(context_->priv_data, "frag_duration", kFragmentMs * 1000L, 0);
  av_opt_set_int(context_->priv_data, "cluster_time_limit", kFragmentMs, 0);
  check(avformat_write_header(context_.get(), nullptr));
  started_ = true;
  whole_bytes_ = avio_tell(context_->pb);
}

void VideoOutput::write(AVPacket& packet) {
  const double seconds =
      static_cast<double>(packet.pts) * av_q2d(context_->streams[packet.stream_index]->time_base);
  check(av_interleaved_write_frame(context_.get(), &packet));
  if (std::exchange(whole_bytes_, avio_tell(context_->pb)) != avio_tell(context_->pb))
    whole_seconds_ = seconds;
}

void VideoOutput::finish() {
  check(av_write_trailer(context_.get()));
  check(avio_closep(&context_->pb));
}

void VideoOutput::check(int result) {
  if (result >= 0 && context_->pb != nullptr) result = context_->pb->error;
  if (result >= 0) return;
  avio_closep(&context_->pb);
  std::error_code ignored;
  const std::string cause = result == AVERROR(ENOSPC) ? "the disk is full" : ffmpeg::words_for(result);
  if (whole_seconds_ <= 0) {
    std::filesystem::remove(file_, ignored);
    throw std::runtime_error(fmt::format("{}: {}", failure_, cause));
  }
  std::filesystem::resize_file(file_, whole_bytes_, ignored);
  throw std::runtime_error(
      fmt::format("{}: {}. Its first {:.1f} s are saved", failure_, cause, whole_seconds_));
}

}  // namespace lens
