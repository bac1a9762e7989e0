#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <memory>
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
using Picture = std::unique_ptr<AVFrame, Deleter<AVFrame, av_frame_free>>;

// Converts between pixel formats, and follows changes of size and format.
class Converter {
 public:
  struct Image {
    int width;
    int height;
    AVPixelFormat format;
    std::uint8_t* const* planes;
    const int* strides;
  };
  void convert(const Image& from, const Image& to);

 private:
  std::unique_ptr<SwsContext, decltype(&sws_freeContext)> context_{nullptr, sws_freeContext};
};

// Throws std::runtime_error("`what`: FFmpeg's words for it") if `result` is an error.
int check(int result, const std::string& what);

// Keeps FFmpeg's own messages off standard error.
void silence();

}  // namespace lens::ffmpeg
