#include "platform/linux/pipewire_video.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace lens {
namespace {

struct PixelFormat {
  spa_video_format id;
  std::string_view bytes;  // in the order of memory
};

// Those that the compositors of GNOME, KDE and wlroots send at 8 bits.
constexpr PixelFormat kPixelFormats[] = {{SPA_VIDEO_FORMAT_BGRx, "BGRx"}, {SPA_VIDEO_FORMAT_BGRA, "BGRA"},
                                         {SPA_VIDEO_FORMAT_RGBx, "RGBx"}, {SPA_VIDEO_FORMAT_RGBA, "RGBA"},
                                         {SPA_VIDEO_FORMAT_xRGB, "xRGB"}, {SPA_VIDEO_FORMAT_ARGB, "ARGB"},
                                         {SPA_VIDEO_FORMAT_xBGR, "xBGR"}, {SPA_VIDEO_FORMAT_ABGR, "ABGR"},
                                         {SPA_VIDEO_FORMAT_BGR, "BGR"},   {SPA_VIDEO_FORMAT_RGB, "RGB"}};

const spa_pod* offer_formats(spa_pod_builder& builder) {
  spa_pod_frame object{};
  spa_pod_frame choice{};
  spa_pod_builder_push_object(&builder, &object, SPA_TYPE_OBJECT_Format, SPA_PARAM_EnumFormat);
  spa_pod_builder_add(&builder, SPA_FORMAT_mediaType, SPA_POD_Id(SPA_MEDIA_TYPE_video),
                      SPA_FORMAT_mediaSubtype, SPA_POD_Id(SPA_MEDIA_SUBTYPE_raw), 0);
  spa_pod_builder_prop(&builder, SPA_FORMAT_VIDEO_format, 0);
  spa_pod_builder_push_choice(&builder, &choice, SPA_CHOICE_Enum, 0);
  spa_pod_builder_id(&builder, kPixelFormats[0].id);  // the default comes first
  for (const PixelFormat& format : kPixelFormats) spa_pod_builder_id(&builder, format.id);
  spa_pod_builder_pop(&builder, &choice);
  return static_cast<const spa_pod*>(spa_pod_builder_pop(&builder, &object));
}

// A shared window may fill only a part of a buffer as large as the monitor.
cv::Rect shared_part_of(const spa_buffer& buffer, cv::Size size) {
  const cv::Rect whole({}, size);
  const auto* crop = static_cast<const spa_meta_region*>(
      spa_buffer_find_meta_data(&buffer, SPA_META_VideoCrop, sizeof(spa_meta_region)));
  if (crop == nullptr || !spa_meta_region_is_valid(crop)) return whole;
  const spa_region& region = crop->region;
  return whole & cv::Rect(region.position.x, region.position.y, static_cast<int>(region.size.width),
                          static_cast<int>(region.size.height));
}

// Empty if the buffer holds no whole picture, as when only the pointer has moved.
cv::Mat picture_in(const spa_buffer& buffer, const spa_video_info_raw& video) {
  const auto* format = std::ranges::find(kPixelFormats, video.format, &PixelFormat::id);
  const spa_data data = buffer.n_datas > 0 ? buffer.datas[0] : spa_data{};
  if (format == std::end(kPixelFormats) || data.data == nullptr || data.chunk == nullptr ||
      data.chunk->size == 0 || (data.chunk->flags & SPA_CHUNK_FLAG_CORRUPTED) != 0)
    return {};
  const cv::Size size(static_cast<int>(video.size.width), static_cast<int>(video.size.height));
  const auto channels = static_cast<int>(format->bytes.size());
  const std::int64_t row_bytes = std::int64_t{channels} * size.width;
  const std::int64_t stride = data.chunk->stride != 0 ? data.chunk->stride : row_bytes;
  const cv::Rect part = shared_part_of(buffer, size);
  if (part.empty() || stride < row_bytes ||
      data.chunk->offset + stride * (size.height - 1) + row_bytes > data.maxsize)
    return {};
  const cv::Mat packed = cv::Mat(size, CV_8UC(channels),
                                 static_cast<std::uint8_t*>(data.data) + data.chunk->offset, stride)(part);
  const auto place_of = [&](char channel) { return static_cast<int>(format->bytes.find(channel)); };
  const std::array moves = {place_of('B'), 0, place_of('G'), 1, place_of('R'), 2};
  cv::Mat bgr(part.size(), CV_8UC3);
  cv::mixChannels(&packed, 1, &bgr, 1, moves.data(), 3);
  return bgr;
}

}  // namespace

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
                             const char* error) {
    std::string& ending = static_cast<PipeWireVideo*>(self)->ending_;
    if (state == PW_STREAM_STATE_ERROR && error != nullptr)
      ending = std::string("PipeWire cannot deliver it: ") + error;
    if (ending.empty() && (state == PW_STREAM_STATE_ERROR || state == PW_STREAM_STATE_UNCONNECTED))
      ending = "it is no longer shared";
  };
  events_.param_changed = [](void* self, std::uint32_t id, const spa_pod* value) {
    if (id == SPA_PARAM_Format && value != nullptr) static_cast<PipeWireVideo*>(self)->take_format(*value);
  };
  events_.process = [](void* self) { static_cast<PipeWireVideo*>(self)->take_newest_buffer(); };
  pw_stream_add_listener(stream_.get(), &listener_, &events_, this);

  std::array<std::uint8_t, 512> bytes{};
  spa_pod_builder builder{};
  spa_pod_builder_init(&builder, bytes.data(), bytes.size());
  const spa_pod* formats = offer_formats(builder);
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
  if (!ending_.empty()) throw std::runtime_error(ending_);
  return std::exchange(picture_, {});
}

void PipeWireVideo::take_format(const spa_pod& format) {
  spa_format_video_raw_parse(&format, &format_);
  // Memory that can be mapped, and not the graphics card's.
  std::array<std::uint8_t, 256> bytes{};
  spa_pod_builder builder{};
  spa_pod_builder_init(&builder, bytes.data(), bytes.size());
  std::array wishes = {
      static_cast<const spa_pod*>(spa_pod_builder_add_object(
          &builder, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers, SPA_PARAM_BUFFERS_dataType,
          SPA_POD_CHOICE_FLAGS_Int((1 << SPA_DATA_MemFd) | (1 << SPA_DATA_MemPtr)))),
      static_cast<const spa_pod*>(spa_pod_builder_add_object(
          &builder, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta, SPA_PARAM_META_type,
          SPA_POD_Id(SPA_META_VideoCrop), SPA_PARAM_META_size, SPA_POD_Int(sizeof(spa_meta_region))))};
  pw_stream_update_params(stream_.get(), wishes.data(), wishes.size());
}

void PipeWireVideo::take_newest_buffer() {
  while (pw_buffer* buffer = pw_stream_dequeue_buffer(stream_.get())) {
    if (cv::Mat picture = picture_in(*buffer->buffer, format_); !picture.empty())
      picture_ = std::move(picture);
    pw_stream_queue_buffer(stream_.get(), buffer);
  }
}

}  // namespace lens
