// Preloaded into the program by tests, this plays a UVC webcam at the level of system calls, under OpenCV's
// own V4L2 back end. /dev/video0 captures and /dev/video1 is its metadata node. The folder that
// LENS_FAKE_CAMERA names holds frame.jpg, which is sent 30 times a second. A file called `busy` or
// `unplugged` there puts the camera in that state, and what the program sets is appended to `log`.

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <array>
#include <cstdarg>
#include <cstring>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace {

constexpr std::size_t kBufferBytes = 1 << 21;
constexpr std::array<v4l2_frmsize_discrete, 2> kSizes = {{{640, 480}, {1280, 720}}};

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

// -1 for any other file.
int node_of(const char* path) {
  const int node = std::strcmp(path, "/dev/video0") == 0 ? 0 : std::strcmp(path, "/dev/video1") == 0 ? 1 : -1;
  return node >= 0 && !is_set("unplugged") ? node : -1;
}

// One open descriptor. It is a timer, so that poll() and select() wait for frames as on a device.
class Handle {
 public:
  Handle(int descriptor, int node) : descriptor_(descriptor), node_(node) {}

  void* map(std::size_t length, off_t offset) {
    return buffers_.at(offset / kBufferBytes) = real<Mmap>("mmap")(nullptr, length, PROT_READ | PROT_WRITE,
                                                                   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  }

  // An errno value, or 0.
  int control(std::uint32_t request, void* argument) {
    if (is_set("unplugged")) return ENODEV;
    switch (request) {
      case VIDIOC_QUERYCAP:
        return describe(*static_cast<v4l2_capability*>(argument));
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
        return stream(true);
      case VIDIOC_STREAMOFF:
        return stream(false);
      case VIDIOC_QUERYCTRL:
        return describe_focus(*static_cast<v4l2_queryctrl*>(argument));
      case VIDIOC_G_CTRL:
        static_cast<v4l2_control*>(argument)->value = focus_;
        return 0;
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
    about.device_caps = V4L2_CAP_STREAMING | (node_ == 0 ? V4L2_CAP_VIDEO_CAPTURE : V4L2_CAP_META_CAPTURE);
    return 0;
  }

  static int describe_focus(v4l2_queryctrl& range) {
    range.maximum = 250;
    return range.id == V4L2_CID_FOCUS_ABSOLUTE ? 0 : EINVAL;
  }

  static int list_size(v4l2_frmsizeenum& entry) {
    if (entry.index >= kSizes.size()) return EINVAL;
    entry.type = V4L2_FRMSIZE_TYPE_DISCRETE;
    entry.discrete = kSizes[entry.index];
    return 0;
  }

  // Like a driver, it answers a format that it lacks with one that it has.
  int set_format(v4l2_pix_format& wanted) {
    const auto [width, height] = kSizes[wanted.width > 800 ? 1 : 0];
    const std::uint32_t pixels =
        wanted.pixelformat == V4L2_PIX_FMT_MJPEG ? V4L2_PIX_FMT_MJPEG : V4L2_PIX_FMT_YUYV;
    wanted = format_ = {.width = width,
                        .height = height,
                        .pixelformat = pixels,
                        .bytesperline = 2 * width,
                        .sizeimage = 2 * width * height};
    return 0;
  }

  static int locate(v4l2_buffer& buffer) {
    buffer.length = kBufferBytes;
    buffer.m.offset = buffer.index * kBufferBytes;
    return 0;
  }

  int stream(bool on) {
    const timespec period{0, on ? 33'333'333 : 0};
    const itimerspec ticks{period, period};
    if (!on) queue_.clear();
    if (on) {
      std::ofstream(in_folder("log"), std::ios::app)
          << (format_.pixelformat == V4L2_PIX_FMT_MJPEG ? "MJPG " : "YUYV ") << format_.width << 'x'
          << format_.height << '\n';
    }
    return timerfd_settime(descriptor_, 0, &ticks, nullptr) == 0 ? 0 : errno;
  }

  int capture(v4l2_buffer& buffer) {
    std::uint64_t ticks = 0;
    if (queue_.empty() || read(descriptor_, &ticks, sizeof ticks) < 0) return EAGAIN;
    buffer.index = queue_.front();
    queue_.pop_front();
    std::ifstream jpeg(in_folder("frame.jpg"), std::ios::binary);
    buffer.bytesused = jpeg.read(static_cast<char*>(buffers_.at(buffer.index)), kBufferBytes).gcount();
    return locate(buffer);
  }

  int descriptor_;
  int node_;
  int focus_ = 0;
  v4l2_pix_format format_{.width = 640, .height = 480, .pixelformat = V4L2_PIX_FMT_YUYV};
  std::array<void*, 16> buffers_{};
  std::deque<std::uint32_t> queue_;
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
  const int node = node_of(path);
  if (node < 0) return real<int(const char*, int, ...)>("open")(path, flags, mode);
  const int descriptor = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK);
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
  return real<int(const char*, int)>("access")(node_of(path) >= 0 ? "/dev/null" : path, mode);
}

int stat(const char* path, struct stat* status) noexcept {
  return real<int(const char*, struct stat*)>("stat")(node_of(path) >= 0 ? "/dev/null" : path, status);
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
