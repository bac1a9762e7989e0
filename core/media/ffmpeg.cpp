#include "media/ffmpeg.hpp"

#include <array>
#include <mutex>
#include <stdexcept>

#include "media/tone_map.hpp"

namespace lens::ffmpeg {

cv::Mat Converter::convert(const AVFrame& picture) {
  const auto from = static_cast<AVPixelFormat>(picture.format);
  context_.reset(sws_getCachedContext(context_.release(), picture.width, picture.height, from, picture.width,
                                      picture.height, format_, SWS_BILINEAR, nullptr, nullptr, nullptr));
  if (!context_) throw std::runtime_error("the video's pixel format is not supported");
  if (format_ == AV_PIX_FMT_BGR24 && picture.color_range != AVCOL_RANGE_UNSPECIFIED) {
    // Left to itself, libswscale takes every video for standard definition in the limited range.
    constexpr int kUnchanged = 1 << 16;
    const int* matrix = sws_getCoefficients(picture.colorspace);
    sws_setColorspaceDetails(context_.get(), matrix,
                             static_cast<int>(picture.color_range == AVCOL_RANGE_JPEG), matrix, 1, 0,
                             kUnchanged, kUnchanged);
  }
  // libswscale writes whole blocks of pixels, and would run past the end of a tight row.
  const cv::Mat padded(picture.height + 1, static_cast<int>(cv::alignSize(picture.width, 16)),
                       CV_8UC(av_pix_fmt_desc_get(format_)->nb_components));
  const std::array<std::uint8_t*, 4> planes = {padded.data};
  const std::array<int, 4> strides = {static_cast<int>(padded.step[0])};
  sws_scale(context_.get(), picture.data, picture.linesize, 0, picture.height, planes.data(), strides.data());
  cv::Mat pixels = padded(cv::Rect(0, 0, picture.width, picture.height));
  if (is_hdr(picture) && pixels.channels() < 4) tone_map(picture, pixels);
  return pixels;
}

std::string words_for(int error) {
  std::array<char, AV_ERROR_MAX_STRING_SIZE> words{};
  av_strerror(error, words.data(), words.size());
  return words.data();
}

int check(int result, const std::string& what) {
  if (result < 0) throw std::runtime_error(what + ": " + words_for(result));
  return result;
}

Codec open_decoder(const AVStream& stream) {
  const AVCodec* codec = avcodec_find_decoder(stream.codecpar->codec_id);
  Codec decoder(avcodec_alloc_context3(codec));
  check(avcodec_parameters_to_context(decoder.get(), stream.codecpar), "cannot decode it");
  decoder->pkt_timebase = stream.time_base;
  check(avcodec_open2(decoder.get(), codec, nullptr), "cannot decode it");
  return decoder;
}

void silence() {
  static std::once_flag once;
  std::call_once(once, [] { av_log_set_level(AV_LOG_QUIET); });
}

}  // namespace lens::ffmpeg
