#include "media/jpeg_frame.hpp"

#include <cstdio>
// libjpeg's headers need the one above, and this order.
#include <jpeglib.h>
// Its messages.
#include <jerror.h>

#include <algorithm>
#include <array>
#include <csetjmp>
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

// It holds nothing that needs a destructor, since libjpeg leaves it by a jump.
bool decode_into(JpegDecoder& decoder, const std::vector<uchar>& bytes, cv::Mat& bgr) {
  jpeg_decompress_struct& state = decoder.state;
  if (setjmp(decoder.way_out) != 0) return false;
  jpeg_create_decompress(&state);
  jpeg_mem_src(&state, bytes.data(), bytes.size());
  jpeg_read_header(&state, TRUE);
  if (exceeds_video_limit(state.image_width, state.image_height)) return false;
  state.out_color_space = JCS_EXT_BGR;
  jpeg_start_decompress(&state);
  bgr.create(static_cast<int>(state.output_height), static_cast<int>(state.output_width), CV_8UC3);
  while (state.output_scanline < state.output_height) {
    JSAMPROW row = bgr.ptr(static_cast<int>(state.output_scanline));
    jpeg_read_scanlines(&state, &row, 1);
  }
  return true;
}

}  // namespace

cv::Mat decode_whole_jpeg(std::span<const uchar> frame) {
  // Zeros that pad a torn frame would decode as pixels. One after 0xFF is data.
  while (frame.size() > 1 && frame.back() == 0 && frame[frame.size() - 2] != 0xFF)
    frame = frame.first(frame.size() - 1);
  // Some cameras leave out the end marker.
  std::vector<uchar> bytes(frame.size() + 2, 0xFF);
  std::ranges::copy(frame, bytes.begin());
  bytes.back() = JPEG_EOI;

  JpegDecoder decoder;
  decoder.state.err = jpeg_std_error(&decoder.errors);
  decoder.state.client_data = &decoder;
  decoder.errors.error_exit = give_up;
  decoder.errors.emit_message = weigh_message;
  cv::Mat bgr;
  const bool is_whole = decode_into(decoder, bytes, bgr);
  jpeg_destroy_decompress(&decoder.state);
  return is_whole ? bgr : cv::Mat();
}

}  // namespace lens
