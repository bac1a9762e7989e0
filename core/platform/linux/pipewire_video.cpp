#include "platform/linux/pipewire_video.hpp"

#include <array>
#include <opencv2/imgproc.hpp>
#include <utility>

namespace lens {

PipeWireVideo::PipeWireVideo(int connection, std::uint32_t node) {
  constexpr const char* kNoPipeWire = "PipeWire, which carries the screen's pictures, does not answer";
  pw_init(nullptr, nullptr);
  pw_loop* loop = pw_loop_new(nullptr);
  if (loop == nullptr || connection < 0) throw std::runtime_error(kNoPipeWire);
  loop_ = {loop, pw_loop_destroy};
  pw_context* context = pw_context_new(loop, nullptr, 0);
  if (context == nullptr) throw std::runtime_error(kNoPipeWire);
  context_ = {context, pw_context_destroy};
  pw_core* core = pw_context_connect_fd(context, connection, nullptr, 0);
  if (core == nullptr) throw std::runtime_error(kNoPipeWire);
  stream_ = {pw_stream_new(core, "Sudoku Lens",
                           pw_properties_new(PW_KEY_MEDIA_TYPE, "Video", PW_KEY_MEDIA_CATEGORY, "Capture",
                                             PW_KEY_MEDIA_ROLE, "Screen", nullptr)),
             pw_stream_destroy};

  events_.version = PW_VERSION_STREAM_EVENTS;
  events_.state_changed = [](void* self, pw_stream_state /*before*/, pw_stream_state state,
                             const char* /*error*/) {
    static_cast<PipeWireVideo*>(self)->has_ended_ |=
        state == PW_STREAM_STATE_ERROR || state == PW_STREAM_STATE_UNCONNECTED;
  };
  events_.param_changed = [](void* self, std::uint32_t id, const spa_pod* value) {
    if (id == SPA_PARAM_Format && value != nullptr) static_cast<PipeWireVideo*>(self)->take_format(*value);
  };
  events_.process = [](void* self) { static_cast<PipeWireVideo*>(self)->take_newest_buffer(); };
  pw_stream_add_listener(stream_.get(), &listener_, &events_, this);

  std::array<std::uint8_t, 512> bytes{};
  spa_pod_builder builder{};
  spa_pod_builder_init(&builder, bytes.data(), bytes.size());
  const auto* formats = static_cast<const spa_pod*>(spa_pod_builder_add_object(
      &builder, SPA_TYPE_OBJECT_Format, SPA_PARAM_EnumFormat, SPA_FORMAT_mediaType,
      SPA_POD_Id(SPA_MEDIA_TYPE_video), SPA_FORMAT_mediaSubtype, SPA_POD_Id(SPA_MEDIA_SUBTYPE_raw),
      SPA_FORMAT_VIDEO_format,
      SPA_POD_CHOICE_ENUM_Id(5, SPA_VIDEO_FORMAT_BGRx, SPA_VIDEO_FORMAT_BGRx, SPA_VIDEO_FORMAT_BGRA,
                             SPA_VIDEO_FORMAT_RGBx, SPA_VIDEO_FORMAT_RGBA)));
  // Never another node in its place, which could be the webcam.
  const auto flags = static_cast<pw_stream_flags>(PW_STREAM_FLAG_AUTOCONNECT | PW_STREAM_FLAG_MAP_BUFFERS |
                                                  PW_STREAM_FLAG_DONT_RECONNECT);
  if (pw_stream_connect(stream_.get(), PW_DIRECTION_INPUT, node, flags, &formats, 1) < 0)
    throw std::runtime_error(kNoPipeWire);
}

cv::Mat PipeWireVideo::take_picture() {
  constexpr int kPatienceMs = 20;
  constexpr int kMostRounds = 50;
  pw_loop_enter(loop_.get());
  for (int round = 0;
       round < kMostRounds && picture_.empty() && pw_loop_iterate(loop_.get(), kPatienceMs) > 0;)
    ++round;
  pw_loop_leave(loop_.get());
  if (has_ended_) throw std::runtime_error("it is no longer shared");
  return std::exchange(picture_, {});
}

void PipeWireVideo::take_format(const spa_pod& format) {
  spa_format_video_raw_parse(&format, &format_);
  // Memory that can be mapped, and not the graphics card's.
  std::array<std::uint8_t, 256> bytes{};
  spa_pod_builder builder{};
  spa_pod_builder_init(&builder, bytes.data(), bytes.size());
  const auto* buffers = static_cast<const spa_pod*>(spa_pod_builder_add_object(
      &builder, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers, SPA_PARAM_BUFFERS_dataType,
      SPA_POD_CHOICE_FLAGS_Int((1 << SPA_DATA_MemFd) | (1 << SPA_DATA_MemPtr))));
  pw_stream_update_params(stream_.get(), &buffers, 1);
}

void PipeWireVideo::take_newest_buffer() {
  while (pw_buffer* buffer = pw_stream_dequeue_buffer(stream_.get())) {
    const spa_data data = buffer->buffer->n_datas > 0 ? buffer->buffer->datas[0] : spa_data{};
    const cv::Size size(static_cast<int>(format_.size.width), static_cast<int>(format_.size.height));
    const std::int64_t stride = data.chunk != nullptr ? data.chunk->stride : 0;
    const bool is_whole = data.data != nullptr && stride > 0 && !size.empty() && data.chunk->size > 0 &&
                          (data.chunk->flags & SPA_CHUNK_FLAG_CORRUPTED) == 0 && stride >= 4L * size.width &&
                          data.chunk->offset + stride * size.height <= data.maxsize;
    const bool is_rgb = format_.format == SPA_VIDEO_FORMAT_RGBx || format_.format == SPA_VIDEO_FORMAT_RGBA;
    if (is_whole) {
      cv::cvtColor(cv::Mat(size, CV_8UC4, static_cast<std::uint8_t*>(data.data) + data.chunk->offset, stride),
                   picture_, is_rgb ? cv::COLOR_RGBA2BGR : cv::COLOR_BGRA2BGR);
    }
    pw_stream_queue_buffer(stream_.get(), buffer);
  }
}

}  // namespace lens
