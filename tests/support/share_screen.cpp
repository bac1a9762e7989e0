// Offers the PPM pictures on standard input, all 1600x900, as the PipeWire node "screen". As a shared window
// does, they fill only the part of a larger buffer that its crop names.
#include <pipewire/pipewire.h>
#include <spa/param/video/format-utils.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>

namespace {

constexpr std::uint32_t kWidth = 1600;
constexpr std::uint32_t kHeight = 900;
constexpr std::uint32_t kMargin = 40;  // above and to the left
constexpr std::uint32_t kRows = kMargin + kHeight;
constexpr std::uint32_t kStride = 4 * (kMargin + kWidth) + 64;  // padded, as a compositor's rows may be

void describe_buffers(void* stream, std::uint32_t id, const spa_pod* format) {
  if (id != SPA_PARAM_Format || format == nullptr) return;
  std::array<std::uint8_t, 512> bytes{};
  spa_pod_builder builder{bytes.data(), bytes.size()};
  const auto* buffers = static_cast<const spa_pod*>(spa_pod_builder_add_object(
      &builder, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers, SPA_PARAM_BUFFERS_buffers, SPA_POD_Int(4),
      SPA_PARAM_BUFFERS_blocks, SPA_POD_Int(1), SPA_PARAM_BUFFERS_size, SPA_POD_Int(kStride * kRows),
      SPA_PARAM_BUFFERS_stride, SPA_POD_Int(kStride)));
  std::array offers = {buffers, static_cast<const spa_pod*>(spa_pod_builder_add_object(
                                    &builder, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta, SPA_PARAM_META_type,
                                    SPA_POD_Id(SPA_META_VideoCrop), SPA_PARAM_META_size,
                                    SPA_POD_Int(sizeof(spa_meta_region))))};
  pw_stream_update_params(*static_cast<pw_stream**>(stream), offers.data(), offers.size());
}

void send_picture(pw_stream* stream, const std::string& rgb) {
  pw_buffer* buffer = pw_stream_dequeue_buffer(stream);
  if (buffer == nullptr) return;
  const spa_data& data = buffer->buffer->datas[0];
  for (std::size_t pixel = 0; 3 * pixel < rgb.size(); ++pixel)
    std::memcpy(static_cast<char*>(data.data) + (kMargin + pixel / kWidth) * kStride +
                    (kMargin + pixel % kWidth) * 4 + 1,
                &rgb[3 * pixel], 3);
  if (auto* crop = static_cast<spa_meta_region*>(
          spa_buffer_find_meta_data(buffer->buffer, SPA_META_VideoCrop, sizeof(spa_meta_region))))
    crop->region = {{kMargin, kMargin}, {kWidth, kHeight}};
  *data.chunk = {0, kStride * kRows, kStride};
  pw_stream_queue_buffer(stream, buffer);
}

}  // namespace

int main() {
  pw_init(nullptr, nullptr);
  pw_thread_loop* loop = pw_thread_loop_new(nullptr, nullptr);
  const pw_stream_events events{.version = PW_VERSION_STREAM_EVENTS, .param_changed = describe_buffers};
  pw_stream* stream = nullptr;
  stream = pw_stream_new_simple(
      pw_thread_loop_get_loop(loop), "screen",
      pw_properties_new(PW_KEY_MEDIA_CLASS, "Video/Source", PW_KEY_NODE_NAME, "screen", nullptr), &events,
      static_cast<void*>(&stream));
  std::array<std::uint8_t, 512> bytes{};
  spa_pod_builder builder{bytes.data(), bytes.size()};
  spa_video_info_raw video{
      .format = SPA_VIDEO_FORMAT_xRGB, .size = {kMargin + kWidth, kRows}, .framerate = {5, 1}};
  const spa_pod* format = spa_format_video_raw_build(&builder, SPA_PARAM_EnumFormat, &video);
  const auto flags = static_cast<pw_stream_flags>(PW_STREAM_FLAG_DRIVER | PW_STREAM_FLAG_MAP_BUFFERS);
  if (stream == nullptr || pw_stream_connect(stream, PW_DIRECTION_OUTPUT, PW_ID_ANY, flags, &format, 1) < 0)
    return 2;
  pw_thread_loop_start(loop);

  std::string rgb(3UL * kWidth * kHeight, '\0');
  for (std::string word;
       (std::cin >> word >> word >> word >> word).ignore().read(rgb.data(), std::ssize(rgb));) {
    pw_thread_loop_lock(loop);
    send_picture(stream, rgb);
    pw_thread_loop_unlock(loop);
  }
  return 0;
}
