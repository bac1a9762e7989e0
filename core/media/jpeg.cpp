#include "media/jpeg.hpp"

#include <cstdio>
// libjpeg's headers need the one above, and this order.
#include <jpeglib.h>
// Its messages.
#include <jerror.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <memory>
#include <vector>

#include "media/limits.hpp"

namespace lens {
namespace {

struct JpegDecoder {
  jpeg_decompress_struct state{};
  jpeg_error_mgr errors{};
  std::jmp_buf way_out{};
};

void give_up(j_common_ptr state) {
  std::longjmp(static_cast<JpegDecoder*>(state->client_data)->way_out, 1);
}

// Left to itself, libjpeg reports only the first warning.
void weigh_message(j_common_ptr state, int level) {
  constexpr std::array kHarmless = {JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_NOT_SEQUENTIAL,
                                    JWRN_ADOBE_XFORM};
  if (level < 0 && std::ranges::count(kHarmless, state->err->msg_code) == 0) give_up(state);
}

void ignore_message(j_common_ptr /*state*/, int /*level*/) {}

enum class Origin { kFile, kCamera };

// It holds nothing that needs a destructor, since libjpeg leaves it by a jump.
bool decode_into(JpegDecoder& decoder, std::span<const uchar> bytes, Origin origin, cv::Mat& pixels) {
  jpeg_decompress_struct& state = decoder.state;
  if (setjmp(decoder.way_out) != 0) return false;
  jpeg_create_decompress(&state);
  jpeg_mem_src(&state, bytes.data(), bytes.size());
  jpeg_read_header(&state, TRUE);
  if ((origin == Origin::kCamera ? exceeds_video_limit : exceeds_picture_limit)(state.image_width,
                                                                                state.image_height))
    return false;
  state.out_color_space = state.num_components == 4 ? JCS_CMYK : JCS_EXT_BGR;
  jpeg_start_decompress(&state);
  pixels.create(static_cast<int>(state.output_height), static_cast<int>(state.output_width),
                CV_8UC(state.output_components));
  while (state.output_scanline < state.output_height) {
    JSAMPROW row = pixels.ptr(static_cast<int>(state.output_scanline));
    jpeg_read_scanlines(&state, &row, 1);
  }
  return true;
}

// Adobe's programs, which make these files, store 255 for no ink.
cv::Mat bgr_from_cmyk(const cv::Mat& cmyk) {
  std::vector<cv::Mat> inks;
  cv::split(cmyk, inks);
  std::vector<cv::Mat> channels;
  for (const int ink : {2, 1, 0}) channels.emplace_back(inks[ink].mul(inks[3], 1.0 / 255));
  cv::Mat bgr;
  cv::merge(channels, bgr);
  return bgr;
}

cv::Mat decode_from(Origin origin, std::span<const uchar> bytes) {
  JpegDecoder decoder;
  decoder.state.err = jpeg_std_error(&decoder.errors);
  decoder.state.client_data = &decoder;
  decoder.errors.error_exit = give_up;
  decoder.errors.emit_message = origin == Origin::kCamera ? weigh_message : ignore_message;
  const std::unique_ptr<jpeg_decompress_struct, void (*)(j_decompress_ptr)> owner(&decoder.state,
                                                                                  jpeg_destroy_decompress);
  cv::Mat pixels;
  if (!decode_into(decoder, bytes, origin, pixels)) return {};
  return pixels.channels() == 4 ? bgr_from_cmyk(pixels) : pixels;
}

}  // namespace

cv::Mat decode_jpeg(std::string_view bytes) {
  return decode_from(Origin::kFile, {reinterpret_cast<const uchar*>(bytes.data()), bytes.size()});
}

cv::Mat decode_whole_jpeg(std::span<const uchar> frame) {
  // Zeros that pad a torn frame would decode as pixels. One after 0xFF is data.
  while (frame.size() > 1 && frame.back() == 0 && frame[frame.size() - 2] != 0xFF)
    frame = frame.first(frame.size() - 1);
  // Some cameras leave out the end marker.
  std::vector<uchar> bytes(frame.size() + 2, 0xFF);
  std::ranges::copy(frame, bytes.begin());
  bytes.back() = JPEG_EOI;
  return decode_from(Origin::kCamera, bytes);
}

}  // namespace lens
