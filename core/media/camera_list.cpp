#include "media/camera_list.hpp"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace lens {
namespace {

std::string open_failure(int error) {
  if (error == ENOENT || error == ENODEV || error == ENXIO)
    return "no such camera; `sudoku-lens cameras` lists them";
  if (error == EACCES) return "no permission to use the camera; join the group `video` and log in again";
  return "cannot open the camera: " + std::generic_category().message(error);
}

}  // namespace

V4l2Device::V4l2Device(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)) {
  if (descriptor_ < 0) throw std::runtime_error(open_failure(errno));
}

V4l2Device::~V4l2Device() {
  close(descriptor_);
}

template <typename Argument>
bool V4l2Device::ask(unsigned long request, Argument& argument) const {
  return TEMP_FAILURE_RETRY(ioctl(descriptor_, request, &argument)) == 0;
}

std::optional<std::string> V4l2Device::camera_name() const {
  v4l2_capability about{};
  if (!ask(VIDIOC_QUERYCAP, about)) return std::nullopt;
  // `capabilities` covers all the nodes of the hardware, and `device_caps` this one.
  const auto abilities =
      (about.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? about.device_caps : about.capabilities;
  if ((abilities & V4L2_CAP_VIDEO_CAPTURE) == 0) return std::nullopt;
  return reinterpret_cast<const char*>(about.card);
}

bool V4l2Device::is_busy() const {
  // Asking for no buffers changes nothing, but is refused while another handle owns the queue.
  v4l2_requestbuffers none{.count = 0, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
  return !ask(VIDIOC_REQBUFS, none) && errno == EBUSY;
}

std::vector<cv::Size> V4l2Device::resolutions() const {
  std::vector<cv::Size> sizes;
  for (const std::uint32_t format : {V4L2_PIX_FMT_MJPEG, V4L2_PIX_FMT_YUYV}) {
    v4l2_frmsizeenum entry{.pixel_format = format};
    for (; ask(VIDIOC_ENUM_FRAMESIZES, entry) && entry.type == V4L2_FRMSIZE_TYPE_DISCRETE; ++entry.index) {
      sizes.emplace_back(entry.discrete.width, entry.discrete.height);
    }
    if (!sizes.empty()) break;
  }
  std::ranges::sort(sizes, std::greater{}, &cv::Size::area);
  return sizes;
}

SourceControls V4l2Device::controls() const {
  SourceControls offered{.resolutions = resolutions()};
  for (const auto& [id, name] : {std::pair{V4L2_CID_FOCUS_AUTO, "Automatic focus"},
                                 {V4L2_CID_FOCUS_ABSOLUTE, "Focus"},
                                 {V4L2_CID_EXPOSURE_AUTO, "Automatic exposure"},
                                 {V4L2_CID_EXPOSURE_ABSOLUTE, "Exposure"}}) {
    v4l2_queryctrl range{.id = static_cast<std::uint32_t>(id)};
    v4l2_control current{.id = range.id};
    if (!ask(VIDIOC_QUERYCTRL, range) || (range.flags & V4L2_CTRL_FLAG_DISABLED) != 0 ||
        !ask(VIDIOC_G_CTRL, current))
      continue;
    if (id == V4L2_CID_EXPOSURE_AUTO) current.value = static_cast<int>(current.value != V4L2_EXPOSURE_MANUAL);
    offered.controls.push_back({.id = id,
                                .name = name,
                                .minimum = range.minimum,
                                .maximum = range.maximum,
                                .value = current.value,
                                .is_switch = id == V4L2_CID_FOCUS_AUTO || id == V4L2_CID_EXPOSURE_AUTO,
                                .enabled = (range.flags & V4L2_CTRL_FLAG_INACTIVE) == 0});
  }
  return offered;
}

void V4l2Device::set_control(int id, int value) const {
  v4l2_control wanted{.id = static_cast<std::uint32_t>(id), .value = value};
  if (id == V4L2_CID_EXPOSURE_AUTO) {
    // A menu, in which most webcams call their automatic mode "aperture priority".
    wanted.value = value != 0 ? V4L2_EXPOSURE_APERTURE_PRIORITY : V4L2_EXPOSURE_MANUAL;
    if (ask(VIDIOC_S_CTRL, wanted) || value == 0) return;
    wanted.value = V4L2_EXPOSURE_AUTO;
  }
  ask(VIDIOC_S_CTRL, wanted);
}

std::vector<CameraInfo> list_cameras() {
  constexpr int kDeviceNumbers = 64;
  std::vector<CameraInfo> cameras;
  for (int index = 0; index < kDeviceNumbers; ++index) {
    CameraInfo camera{.index = index, .path = "/dev/video" + std::to_string(index)};
    if (access(camera.path.c_str(), F_OK) != 0) continue;
    try {
      const std::optional<std::string> name = V4l2Device(camera.path).camera_name();
      if (!name) continue;
      camera.name = *name;
    } catch (const std::runtime_error& error) {
      camera.name = camera.path;
      camera.problem = error.what();
    }
    cameras.push_back(std::move(camera));
  }
  return cameras;
}

}  // namespace lens
