#include "platform/cameras.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <opencv2/videoio.hpp>

#include "platform/linux/raw_stream.hpp"

namespace lens {
namespace {

// Some infrared cameras offer colour formats, and only their name tells.
bool is_named_infrared(const std::string& name) {
  const std::string words = ' ' + cv::toLowerCase(name) + ' ';
  return words.find(" ir ") != std::string::npos || words.find("infrared") != std::string::npos;
}

// JPEG first, since uncompressed frames leave many webcams at 10 a second in 720p.
std::vector<CameraMode> modes_of(const V4l2Node& node, cv::Size wanted) {
  std::vector<std::uint32_t> formats = {V4L2_PIX_FMT_MJPEG};
  formats.insert(formats.end(), RawStream::kFormats.begin(), RawStream::kFormats.end());
  std::vector<CameraMode> modes;
  for (const std::uint32_t format : formats) {
    for (const cv::Size size : node.sizes_in(format, wanted)) modes.push_back({format, size});
  }
  return modes;
}

bool is_jpeg(const CameraMode& mode) {
  return mode.format == V4L2_PIX_FMT_MJPEG;
}

}  // namespace

std::vector<CameraInfo> list_cameras() {
  constexpr int kDeviceNumbers = 256;  // the kernel's VIDEO_NUM_DEVICES
  std::vector<CameraInfo> cameras;
  for (int index = 0; index < kDeviceNumbers; ++index) {
    CameraInfo camera{.index = index, .path = camera_path(std::to_string(index))};
    if (access(camera.path.c_str(), F_OK) != 0) continue;
    try {
      const V4l2Node node(camera.path);
      const std::optional<std::string> name = node.camera_name();
      if (!name) continue;
      camera.name = *name;
      camera.infrared = node.lacks_colour() || is_named_infrared(*name);
    } catch (const std::runtime_error& error) {
      camera.problem = error.what();
    }
    cameras.push_back(std::move(camera));
  }
  return cameras;
}

std::string camera_path(const std::string& text) {
  if (!text.empty() && text.find_first_not_of("0123456789") == std::string::npos) return "/dev/video" + text;
  std::error_code ignored;
  if (text.starts_with("/dev/video")) return text;
  // A link, such as those in /dev/v4l/by-id, leads to the name that list_cameras() knows.
  return std::filesystem::is_character_file(text, ignored)
             ? std::filesystem::canonical(text, ignored).string()
             : "";
}

struct CameraDevice::Handles {
  explicit Handles(const std::string& path) : node(path) {}

  V4l2Node node;
  std::vector<cv::VideoCapture> capture{1};  // waitAny takes a vector
  std::optional<RawStream> raw;              // in its place
  std::vector<CameraMode> modes;
  bool has_started = false;
  int failures_in_a_row = 0;
};

CameraDevice::CameraDevice(const std::string& path, cv::Size resolution, bool allows_jpeg)
    : handles_(std::make_unique<Handles>(path)) {
  if (!handles_->node.camera_name()) throw std::runtime_error("it is not a camera that captures video");
  if (handles_->node.is_busy()) throw std::runtime_error(kCameraIsBusy);
  handles_->modes = modes_of(handles_->node, resolution);
  const auto misfit = [&](const CameraMode& mode) {
    return std::pair(is_jpeg(mode) && !allows_jpeg, std::abs(mode.size.width - resolution.width) +
                                                        std::abs(mode.size.height - resolution.height));
  };
  const CameraMode mode = handles_->modes.empty() ? CameraMode{.size = resolution}
                                                  : std::ranges::min(handles_->modes, {}, misfit);
  if (mode.format != 0 && !is_jpeg(mode)) {
    handles_->raw.emplace(handles_->node, mode.format, mode.size);
    return;
  }
  cv::VideoCapture& capture = handles_->capture[0];
  if (!capture.open(path, cv::CAP_V4L2))
    throw std::runtime_error("the camera gives no picture in a format that can be read");
  if (is_jpeg(mode)) capture.set(cv::CAP_PROP_FOURCC, mode.format);
  capture.set(cv::CAP_PROP_FRAME_WIDTH, mode.size.width);
  capture.set(cv::CAP_PROP_FRAME_HEIGHT, mode.size.height);
  // OpenCV would pass on a torn JPEG, filled up with an earlier frame.
  if (capture.get(cv::CAP_PROP_FOURCC) == V4L2_PIX_FMT_MJPEG) capture.set(cv::CAP_PROP_CONVERT_RGB, 0);
}

CameraDevice::~CameraDevice() = default;

cv::Mat CameraDevice::next_picture() {
  constexpr std::int64_t kWaitNs = 100'000'000;  // only the first frame is waited for longer, for 10 s
  constexpr int kFailuresToGiveUp = 5;
  if (handles_->raw) return handles_->raw->next_picture();
  cv::Mat picture;  // its own pixels, since earlier frames are still in use
  try {
    std::vector<int> ready;
    if (!cv::VideoCapture::waitAny(handles_->capture, ready, kWaitNs)) return {};
    handles_->has_started = true;
    handles_->capture[0].retrieve(picture);
    handles_->failures_in_a_row = 0;
  } catch (const cv::Exception&) {
    if (!handles_->node.camera_name()) throw std::runtime_error(kCameraIsDisconnected);
    if (!handles_->has_started) throw std::runtime_error(kCameraSendsNothing);
    if (++handles_->failures_in_a_row == kFailuresToGiveUp) throw std::runtime_error(kCameraReportsErrors);
  }
  return picture;
}

std::vector<cv::Size> CameraDevice::resolutions() const {
  std::vector<cv::Size> sizes;
  for (const CameraMode& mode : handles_->modes) {
    if (std::ranges::count(sizes, mode.size) == 0) sizes.push_back(mode.size);
  }
  std::ranges::sort(sizes, std::greater{}, &cv::Size::area);
  return sizes;
}

std::vector<CameraControl> CameraDevice::controls() const {
  return handles_->node.controls();
}

void CameraDevice::set_control(int id, int value) {
  handles_->node.set_control(id, value);
}

bool CameraDevice::offers_more_than_jpeg() const {
  return !std::ranges::all_of(handles_->modes, is_jpeg);
}

}  // namespace lens
