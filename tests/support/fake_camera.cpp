// Preloaded by tests, this plays a UVC webcam at the level of system calls, under OpenCV's own V4L2 back end.
// /dev/video0 captures and /dev/video1 is its metadata node. The folder that LENS_FAKE_CAMERA names holds
// frame.jpg or frame.raw, which is sent 30 times a second, and gets a `log` of what the program sets. Other
// files there change the camera, for as long as they exist:
//
//   busy, denied, stalled, unplugged   that state
//   slow        5 frames a second
//   only        holds the one format that it has, such as YUYV or NV12; the frame is then frame.raw
//   small-jpeg  MJPG at 640x480 alone
//   padded      rows are 64 bytes longer than their pixels
//   size        holds the one width and height that it has
//   damaged     holds what is sent in place of every other frame
//   moved       it is /dev/video2 and 3
//   infrared    the same, and /dev/video0 and 1 are an infrared camera
//   wired, dead the same, and those are a media controller's nodes, or a camera that cannot stream

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstring>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr std::size_t kBufferBytes = 1 << 21;
using Mmap = void*(void*, std::size_t, int, int, int, off_t);

template <typename Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

std::string in_folder(const char* name) {
  return std::string(std::getenv("LENS_FAKE_CAMERA")) + '/' + name;
}

bool is_set(const char* state) {
  return std::ifstream(in_folder(state)).good();
}

enum class Node { kNone, kColour, kInfrared, kWired, kDead, kMetadata };

Node node_of(std::string_view path) {
  constexpr std::string_view kPrefix = "/dev/video";
  if (std::getenv("LENS_FAKE_CAMERA") == nullptr || !path.starts_with(kPrefix) || is_set("unplugged"))
    return Node::kNone;
  const long number = std::strtol(path.data() + kPrefix.size(), nullptr, 10);
  const int colour = is_set("moved") || is_set("infrared") || is_set("wired") || is_set("dead") ? 2 : 0;
  if (number / 2 == colour / 2) return number == colour ? Node::kColour : Node::kMetadata;
  if (number < 2 && is_set("infrared")) return number == 0 ? Node::kInfrared : Node::kMetadata;
  if (number < 2 && is_set("wired")) return Node::kWired;
  if (number == 0 && is_set("dead")) return Node::kDead;
  return Node::kNone;
}

// One open descriptor. It is an event counter, so that poll() and select() wait for frames as on a device.
class Handle {
 public:
  Handle(int descriptor, Node node) : descriptor_(descriptor), node_(node) {}

  void* map(std::size_t length, off_t offset) {
    return buffers_.at(offset / kBufferBytes) = real<Mmap>("mmap")(nullptr, length, PROT_READ | PROT_WRITE,
                                                                   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  }

  // An errno value, or 0.
  int control(std::uint32_t request, void* argument) {
    is_gone_ = is_gone_ || is_set("unplugged");  // plugging it in again revives no old descriptor
    if (is_gone_) return ENODEV;
    switch (request) {
      case VIDIOC_QUERYCAP:
        return describe(*static_cast<v4l2_capability*>(argument));
      case VIDIOC_ENUM_FMT:
        return list_format(*static_cast<v4l2_fmtdesc*>(argument));
      case VIDIOC_ENUM_FRAMESIZES:
        return list_size(*static_cast<v4l2_frmsizeenum*>(argument));
      case VIDIOC_S_FMT:
        return set_format(static_cast<v4l2_format*>(argument)->fmt.pix);
      case VIDIOC_G_FMT:
        static_cast<v4l2_format*>(argument)->fmt.pix = format_;
        return 0;
      case VIDIOC_G_PARM:
        static_cast<v4l2_streamparm*>(argument)->parm.capture.timeperframe = {1, 30};
        return 0;
      case VIDIOC_S_PARM:
        return 0;
      case VIDIOC_REQBUFS:
        return is_set("busy") ? EBUSY : 0;
      case VIDIOC_QUERYBUF:
        return locate(*static_cast<v4l2_buffer*>(argument));
      case VIDIOC_QBUF:
        queue_.push_back(static_cast<v4l2_buffer*>(argument)->index);
        return 0;
      case VIDIOC_DQBUF:
        return capture(*static_cast<v4l2_buffer*>(argument));
      case VIDIOC_STREAMON:
        return node_ == Node::kWired || node_ == Node::kDead ? EPIPE : start_stream();
      case VIDIOC_STREAMOFF:
        sensor_ = {};
        queue_.clear();
        return 0;
      case VIDIOC_QUERYCTRL:
        return describe_focus(*static_cast<v4l2_queryctrl*>(argument));
      case VIDIOC_G_CTRL:
        static_cast<v4l2_control*>(argument)->value = focus_;
        return static_cast<v4l2_control*>(argument)->id == V4L2_CID_FOCUS_ABSOLUTE ? 0 : EINVAL;
      case VIDIOC_S_CTRL:
        focus_ = static_cast<v4l2_control*>(argument)->value;
        std::ofstream(in_folder("log"), std::ios::app) << "focus " << focus_ << '\n';
        return 0;
      default:
        return EINVAL;
    }
  }

 private:
  int describe(v4l2_capability& about) const {
    about = {.card = "Fake Webcam",
             .capabilities =
                 V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING | V4L2_CAP_DEVICE_CAPS};
    about.device_caps =
        V4L2_CAP_STREAMING | (node_ == Node::kMetadata ? V4L2_CAP_META_CAPTURE : V4L2_CAP_VIDEO_CAPTURE);
    if (node_ == Node::kWired) about.device_caps |= V4L2_CAP_IO_MC;
    return 0;
  }

  static int describe_focus(v4l2_queryctrl& range) {
    range.maximum = 250;
    return range.id == V4L2_CID_FOCUS_ABSOLUTE ? 0 : EINVAL;
  }

  [[nodiscard]] std::vector<std::uint32_t> formats() const {
    if (node_ == Node::kInfrared) return {V4L2_PIX_FMT_GREY};
    if (std::string name; std::ifstream(in_folder("only")) >> name)
      return {v4l2_fourcc(name[0], name[1], name[2], name[3])};
    return {V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_MJPEG};
  }

  static std::vector<v4l2_frmsize_discrete> sizes(std::uint32_t format) {
    if (format == V4L2_PIX_FMT_MJPEG && is_set("small-jpeg")) return {{640, 480}};
    v4l2_frmsize_discrete only{};
    if (std::ifstream(in_folder("size")) >> only.width >> only.height) return {only};
    return {{640, 480}, {1280, 720}};
  }

  int list_format(v4l2_fmtdesc& entry) const {
    if (entry.index >= formats().size()) return EINVAL;
    entry.pixelformat = formats()[entry.index];
    return 0;
  }

  int list_size(v4l2_frmsizeenum& entry) const {
    if (entry.index >= sizes(entry.pixel_format).size() ||
        std::ranges::count(formats(), entry.pixel_format) == 0)
      return EINVAL;
    entry.type = V4L2_FRMSIZE_TYPE_DISCRETE;
    entry.discrete = sizes(entry.pixel_format)[entry.index];
    return 0;
  }

  // Like a driver, it answers a format that it lacks with one that it has.
  int set_format(v4l2_pix_format& wanted) {
    const v4l2_frmsize_discrete size =
        wanted.width > 800 ? sizes(wanted.pixelformat).back() : sizes(wanted.pixelformat).front();
    const bool has_it = std::ranges::count(formats(), wanted.pixelformat) > 0;
    const bool is_planar = wanted.pixelformat == V4L2_PIX_FMT_NV12 || wanted.pixelformat == V4L2_PIX_FMT_NV21;
    wanted = format_ = {.width = size.width,
                        .height = size.height,
                        .pixelformat = has_it ? wanted.pixelformat : formats().front(),
                        .bytesperline = (is_planar ? 1 : 2) * size.width + (is_set("padded") ? 64 : 0),
                        .sizeimage = 2 * size.width * size.height};
    return 0;
  }

  static int locate(v4l2_buffer& buffer) {
    buffer.length = kBufferBytes;
    buffer.m.offset = buffer.index * kBufferBytes;
    return 0;
  }

  int start_stream() {
    std::ofstream(in_folder("log"), std::ios::app)
        << std::string_view(reinterpret_cast<const char*>(&format_.pixelformat), 4) << ' ' << format_.width
        << 'x' << format_.height << '\n';
    sensor_ = std::jthread([descriptor = descriptor_](const std::stop_token& stop) {
      for (int tick = 0; !stop.stop_requested(); ++tick) {
        std::this_thread::sleep_for(std::chrono::milliseconds(33));
        if (!is_set("stalled") && (tick % 6 == 0 || !is_set("slow"))) eventfd_write(descriptor, 1);
      }
    });
    return 0;
  }

  int capture(v4l2_buffer& buffer) {
    eventfd_t frames_due = 0;
    if (queue_.empty() || eventfd_read(descriptor_, &frames_due) < 0) return EAGAIN;
    buffer.index = queue_.front();
    queue_.pop_front();
    const char* whole = format_.pixelformat == V4L2_PIX_FMT_MJPEG ? "frame.jpg" : "frame.raw";
    std::ifstream frame(in_folder(++sent_ % 2 == 0 && is_set("damaged") ? "damaged" : whole),
                        std::ios::binary);
    buffer.bytesused = frame.read(static_cast<char*>(buffers_.at(buffer.index)), kBufferBytes).gcount();
    return locate(buffer);
  }

  int descriptor_;
  Node node_;
  bool is_gone_ = false;
  int focus_ = 7;
  long sent_ = 0;
  v4l2_pix_format format_{.width = 640, .height = 480, .pixelformat = V4L2_PIX_FMT_YUYV};
  std::array<void*, 16> buffers_{};
  std::deque<std::uint32_t> queue_;
  std::jthread sensor_;
};

// Never destroyed, since libraries open and close files before and after main().
struct Handles {
  std::recursive_mutex mutex;
  std::map<int, Handle> by_descriptor;
};
Handles& handles() {
  static auto* all = new Handles;
  return *all;
}

}  // namespace

// The C library's own declarations use reserved names for these parameters.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const auto mode = va_arg(rest, mode_t);
  va_end(rest);
  const Node node = node_of(path);
  if (node == Node::kNone) return real<int(const char*, int, ...)>("open")(path, flags, mode);
  if (is_set("denied")) {
    errno = EACCES;
    return -1;
  }
  const int descriptor = eventfd(0, EFD_NONBLOCK);
  const std::scoped_lock lock(handles().mutex);
  handles().by_descriptor.try_emplace(descriptor, descriptor, node);
  return descriptor;
}

int close(int descriptor) {
  const std::scoped_lock lock(handles().mutex);
  handles().by_descriptor.erase(descriptor);
  return real<int(int)>("close")(descriptor);
}

int access(const char* path, int mode) noexcept {
  return real<int(const char*, int)>("access")(node_of(path) != Node::kNone ? "/dev/null" : path, mode);
}

int stat(const char* path, struct stat* status) noexcept {
  return real<int(const char*, struct stat*)>("stat")(node_of(path) != Node::kNone ? "/dev/null" : path,
                                                      status);
}

int ioctl(int descriptor, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  std::unique_lock lock(handles().mutex);
  const auto handle = handles().by_descriptor.find(descriptor);
  if (handle == handles().by_descriptor.end()) {
    lock.unlock();
    return real<int(int, unsigned long, ...)>("ioctl")(descriptor, request, argument);
  }
  errno = handle->second.control(request, argument);
  return errno == 0 ? 0 : -1;
}

void* mmap(void* address, std::size_t length, int protection, int flags, int descriptor,
           off_t offset) noexcept {
  if (descriptor >= 0) {
    const std::scoped_lock lock(handles().mutex);
    const auto handle = handles().by_descriptor.find(descriptor);
    if (handle != handles().by_descriptor.end()) return handle->second.map(length, offset);
  }
  return real<Mmap>("mmap")(address, length, protection, flags, descriptor, offset);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
