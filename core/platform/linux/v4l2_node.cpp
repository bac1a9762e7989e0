#include "platform/linux/v4l2_node.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <grp.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "platform/linux/changed_controls.hpp"

namespace lens {
namespace {

// The group that may use the device. It is `video` on most systems.
std::string group_of(const std::string& path) {
  struct stat device {};
  group entry{};
  group* found = nullptr;
  std::array<char, 1 << 14> text{};
  if (stat(path.c_str(), &device) == 0 && device.st_gid != 0)
    getgrgid_r(device.st_gid, &entry, text.data(), text.size(), &found);
  return found != nullptr ? found->gr_name : "video";
}

std::string open_failure(int error, const std::string& path) {
  if (error == ENOENT || error == ENODEV || error == ENXIO)
    return "no such camera; `sudoku-lens cameras` lists them";
  if (error == EBUSY) return kCameraIsBusy;
  if (error == EACCES || error == EPERM) {
    return fmt::format(
        "no permission to use the camera; join the group `{0}` with "
        "`sudo usermod -aG {0} $USER`, and log in again",
        group_of(path));
  }
  return "cannot open the camera: " + std::generic_category().message(error);
}

}  // namespace

V4l2Node::V4l2Node(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)) {
  if (descriptor_ < 0) throw std::runtime_error(open_failure(errno, path));
}

V4l2Node::~V4l2Node() {
  restore_controls(descriptor_);
  close(descriptor_);
}

std::optional<std::string> V4l2Node::camera_name() const {
  v4l2_capability about{};
  if (!ask(VIDIOC_QUERYCAP, about)) return std::nullopt;
  // `capabilities` covers all the nodes of the hardware, and `device_caps` this one.
  const auto abilities =
      (about.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? about.device_caps : about.capabilities;
  // The nodes of a media controller, such as Intel's IPU6, stream only once libcamera has wired them up.
  if ((abilities & V4L2_CAP_VIDEO_CAPTURE) == 0 || (abilities & V4L2_CAP_IO_MC) != 0) return std::nullopt;
  return reinterpret_cast<const char*>(about.card);
}

bool V4l2Node::lacks_colour() const {
  constexpr std::array<std::uint32_t, 8> kGrey = {V4L2_PIX_FMT_GREY, V4L2_PIX_FMT_Y10,      V4L2_PIX_FMT_Y12,
                                                  V4L2_PIX_FMT_Y16,  V4L2_PIX_FMT_Y10BPACK, V4L2_PIX_FMT_Y8I,
                                                  V4L2_PIX_FMT_Y12I, V4L2_PIX_FMT_Z16};
  v4l2_fmtdesc format{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  for (; ask(VIDIOC_ENUM_FMT, format); ++format.index) {
    if (std::ranges::count(kGrey, format.pixelformat) == 0) return false;
  }
  return format.index > 0;
}

bool V4l2Node::is_busy() const {
  // Asking for no buffers changes nothing, but is refused while another handle owns the queue.
  v4l2_requestbuffers none{.count = 0, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
  return !ask(VIDIOC_REQBUFS, none) && errno == EBUSY;
}

std::vector<cv::Size> V4l2Node::sizes_in(std::uint32_t format, cv::Size otherwise) const {
  v4l2_fmtdesc offered{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  while (ask(VIDIOC_ENUM_FMT, offered) && offered.pixelformat != format) ++offered.index;
  if (offered.pixelformat != format) return {};
  std::vector<cv::Size> sizes;
  v4l2_frmsizeenum entry{.pixel_format = format};
  for (; ask(VIDIOC_ENUM_FRAMESIZES, entry) && entry.type == V4L2_FRMSIZE_TYPE_DISCRETE; ++entry.index)
    sizes.emplace_back(entry.discrete.width, entry.discrete.height);
  return sizes.empty() ? std::vector{otherwise} : sizes;
}

std::vector<CameraControl> V4l2Node::controls() const {
  std::vector<CameraControl> offered;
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
    offered.push_back({.id = id,
                       .name = name,
                       .minimum = range.minimum,
                       .maximum = range.maximum,
                       .value = current.value,
                       .is_switch = id == V4L2_CID_FOCUS_AUTO || id == V4L2_CID_EXPOSURE_AUTO,
                       .enabled = (range.flags & V4L2_CTRL_FLAG_INACTIVE) == 0});
  }
  return offered;
}

void V4l2Node::set_control(int id, int value) const {
  // An automatic mode moves its manual value too.
  const bool is_focus = id == V4L2_CID_FOCUS_AUTO || id == V4L2_CID_FOCUS_ABSOLUTE;
  for (const std::uint32_t each : is_focus ? std::array{V4L2_CID_FOCUS_AUTO, V4L2_CID_FOCUS_ABSOLUTE}
                                           : std::array{V4L2_CID_EXPOSURE_AUTO, V4L2_CID_EXPOSURE_ABSOLUTE}) {
    if (v4l2_control before{.id = each}; ask(VIDIOC_G_CTRL, before))
      remember_control(descriptor_, each, before.value);
  }
  v4l2_control wanted{.id = static_cast<std::uint32_t>(id), .value = value};
  if (id == V4L2_CID_EXPOSURE_AUTO) {
    // A menu, in which most webcams call their automatic mode "aperture priority".
    wanted.value = value != 0 ? V4L2_EXPOSURE_APERTURE_PRIORITY : V4L2_EXPOSURE_MANUAL;
    if (ask(VIDIOC_S_CTRL, wanted) || value == 0) return;
    wanted.value = V4L2_EXPOSURE_AUTO;
  }
  ask(VIDIOC_S_CTRL, wanted);
}

}  // namespace lens
