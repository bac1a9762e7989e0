#include "platform/cameras.hpp"

#include <unistd.h>

#include <filesystem>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

#include "platform/linux/v4l2_node.hpp"

namespace lens {
namespace {

// Some infrared cameras offer colour formats, and only their name tells.
bool is_named_infrared(const std::string& name) {
  const std::string words = ' ' + cv::toLowerCase(name) + ' ';
  return words.find(" ir ") != std::string::npos || words.find("infrared") != std::string::npos;
}

// Empty if the frame is short. `bytes` has rows or not, depending on OpenCV's release.
cv::Mat from_yuyv(const cv::Mat& bytes, cv::Size size) {
  cv::Mat bgr;
  if (bytes.total() * bytes.elemSize() >= 2UL * size.area())
    cv::cvtColor(cv::Mat(size, CV_8UC2, bytes.data), bgr, cv::COLOR_YUV2BGR_YUYV);
  return bgr;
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
  cv::Size yuyv_size;                        // empty for other formats
  bool has_started = false;
  int failures_in_a_row = 0;
};

CameraDevice::CameraDevice(const std::string& path, cv::Size resolution)
    : handles_(std::make_unique<Handles>(path)) {
  if (!handles_->node.camera_name()) throw std::runtime_error("it is not a camera that captures video");
  if (handles_->node.is_busy()) throw std::runtime_error(kCameraIsBusy);
  cv::VideoCapture& capture = handles_->capture[0];
  if (!capture.open(path, cv::CAP_V4L2))
    throw std::runtime_error("the camera gives no picture in a format that can be read");
  // OpenCV would take YUYV, which leaves many webcams at 10 frames a second in 720p.
  const int jpeg = cv::VideoWriter::fourcc('M', 'J', 'P', 'G');
  capture.set(cv::CAP_PROP_FOURCC, jpeg);
  capture.set(cv::CAP_PROP_FRAME_WIDTH, resolution.width);
  capture.set(cv::CAP_PROP_FRAME_HEIGHT, resolution.height);
  const double format = capture.get(cv::CAP_PROP_FOURCC);
  if (format == cv::VideoWriter::fourcc('Y', 'U', 'Y', 'V'))
    handles_->yuyv_size =
        cv::Size2d(capture.get(cv::CAP_PROP_FRAME_WIDTH), capture.get(cv::CAP_PROP_FRAME_HEIGHT));
  // OpenCV would pass on a torn JPEG, filled up with an earlier frame. Its release 4.6 also shears a
  // picture whose width is not a multiple of four.
  if (format == jpeg || !handles_->yuyv_size.empty()) capture.set(cv::CAP_PROP_CONVERT_RGB, 0);
}

CameraDevice::~CameraDevice() = default;

cv::Mat CameraDevice::next_picture() {
  constexpr std::int64_t kWaitNs = 100'000'000;  // only the first frame is waited for longer, for 10 s
  constexpr int kFailuresToGiveUp = 5;
  cv::Mat picture;  // its own pixels, since earlier frames are still in use
  try {
    std::vector<int> ready;
    if (!cv::VideoCapture::waitAny(handles_->capture, ready, kWaitNs)) return {};
    handles_->has_started = true;
    handles_->capture[0].retrieve(picture);
    handles_->failures_in_a_row = 0;
  } catch (const cv::Exception&) {
    if (!handles_->node.camera_name()) throw std::runtime_error(kCameraIsDisconnected);
    if (!handles_->has_started)
      throw std::runtime_error(
          "the camera sends no pictures; check its privacy switch, or try another USB port");
    if (++handles_->failures_in_a_row == kFailuresToGiveUp)
      throw std::runtime_error("the camera reports errors; check its cable");
  }
  return handles_->yuyv_size.empty() ? picture : from_yuyv(picture, handles_->yuyv_size);
}

std::vector<cv::Size> CameraDevice::resolutions() const {
  return handles_->node.resolutions();
}

std::vector<CameraControl> CameraDevice::controls() const {
  return handles_->node.controls();
}

void CameraDevice::set_control(int id, int value) {
  handles_->node.set_control(id, value);
}

}  // namespace lens
