#include "media/ffmpeg.hpp"

#include <array>
#include <mutex>
#include <stdexcept>

namespace lens::ffmpeg {

void Converter::convert(const Image& from, const Image& to) {
  context_.reset(sws_getCachedContext(context_.release(), from.width, from.height, from.format, to.width,
                                      to.height, to.format, SWS_BILINEAR, nullptr, nullptr, nullptr));
  if (!context_) throw std::runtime_error("the video's pixel format is not supported");
  sws_scale(context_.get(), from.planes, from.strides, 0, from.height, to.planes, to.strides);
}

int check(int result, const std::string& what) {
  if (result >= 0) return result;
  std::array<char, AV_ERROR_MAX_STRING_SIZE> words{};
  av_strerror(result, words.data(), words.size());
  throw std::runtime_error(what + ": " + words.data());
}

void silence() {
  static std::once_flag once;
  std::call_once(once, [] { av_log_set_level(AV_LOG_QUIET); });
}

}  // namespace lens::ffmpeg
