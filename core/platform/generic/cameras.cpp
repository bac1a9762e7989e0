// Cameras by number, through OpenCV's default back end, which tells no names, sizes or ranges of controls.

#include "platform/cameras.hpp"

#include <opencv2/videoio.hpp>

namespace lens {

std::vector<CameraInfo> list_cameras() {
  std::vector<CameraInfo> cameras;
  for (int index = 0; cv::VideoCapture(index).isOpened(); ++index)
    cameras.push_back({index, std::to_string(index), "Camera " + std::to_string(index)});
  return cameras;
}

std::string camera_path(const std::string& text) {
  return text.size() < 4 && text.find_first_not_of("0123456789") == std::string::npos ? text : "";
}

struct CameraDevice::Handles {
  cv::VideoCapture capture;
};

CameraDevice::CameraDevice(const std::string& path, cv::Size resolution, bool /*allows_jpeg*/)
    : handles_(std::make_unique<Handles>()) {
  if (!handles_->capture.open(std::stoi(path)))
    throw std::runtime_error("the camera cannot be opened; it may be in use, or need your permission");
  handles_->capture.set(cv::CAP_PROP_FRAME_WIDTH, resolution.width);
  handles_->capture.set(cv::CAP_PROP_FRAME_HEIGHT, resolution.height);
}

CameraDevice::~CameraDevice() = default;

cv::Mat CameraDevice::next_picture() {
  cv::Mat picture;
  if (!handles_->capture.read(picture)) throw std::runtime_error(kCameraIsDisconnected);
  return picture;
}

std::vector<cv::Size> CameraDevice::resolutions() const {
  return {};
}

std::vector<CameraControl> CameraDevice::controls() const {
  return {};
}

void CameraDevice::set_control(int id, int value) {
  handles_->capture.set(id, value);
}

bool CameraDevice::offers_more_than_jpeg() const {
  return false;
}

}  // namespace lens
