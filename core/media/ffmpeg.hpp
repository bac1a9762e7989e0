#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/audio_fifo.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>
#include <string>

// Ownership and errors for FFmpeg's C interface. Only core/media includes this.
namespace lens::ffmpeg {

template <typename T, void (*Free)(T**)>
struct Deleter {
  void operator()(T* object) const { Free(&object); }
};

inline void close_output(AVFormatContext** context) {
  avio_closep(&(*context)->pb);
  avformat_free_context(*context);
}

using Codec = std::unique_ptr<AVCodecContext, Deleter<AVCodecContext, avcodec_free_context>>;
using Input = std::unique_ptr<AVFormatContext, Deleter<AVFormatContext, avformat_close_input>>;
using Output = std::unique_ptr<AVFormatContext, Deleter<AVFormatContext, close_output>>;
using Packet = std::unique_ptr<AVPacket, Deleter<AVPacket, av_packet_free>>;
using RawFrame = std::unique_ptr<AVFrame, Deleter<AVFrame, av_frame_free>>;
using Resampler = std::unique_ptr<SwrContext, Deleter<SwrContext, swr_free>>;

// From a decoder's pixels to OpenCV's. It follows changes of size, format and colour space.
class Converter {
 public:
  // `format` is 8-bit grey or BGR.
  explicit Converter(AVPixelFormat format) : format_(format) {}
  cv::Mat convert(const AVFrame& picture);

 private:
  AVPixelFormat format_;
  std::unique_ptr<SwsContext, decltype(&sws_freeContext)> context_{nullptr, sws_freeContext};
};

std::string words_for(int error);

// Throws std::runtime_error("`what`: FFmpeg's words for it") if `result` is an error.
int check(int result, const std::string& what);

// Throws if the stream cannot be decoded.
Codec open_decoder(const AVStream& stream);

// The prefix keeps a colon in a file's name from being taken for a protocol.
inline std::string file_url(const std::filesystem::path& file) {
  return file.string().insert(0, "file:");
}

// Keeps FFmpeg's own messages off standard error.
void silence();

}  // namespace lens::ffmpeg
