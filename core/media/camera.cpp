#include "media/camera.hpp"

#include <chrono>

namespace lens {

Camera::Camera(const std::string& device_path, cv::Size resolution, std::stop_token stop)
    : device_(device_path), stop_(std::move(stop)) {
  const std::optional<std::string> name = device_.camera_name();
  if (!name) throw std::runtime_error("it is not a camera that captures video");
  name_ = *name;
  if (device_.is_busy()) throw std::runtime_error("the camera is busy; close the other program that uses it");
  cv::VideoCapture& capture = capture_[0];
  if (!capture.open(device_path, cv::CAP_V4L2))
    throw std::runtime_error("the camera gives no picture in a format that can be read");
  // OpenCV would take YUYV, which leaves many webcams at 10 frames a second in 720p.
  capture.set(cv::CAP_PROP_FOURCC, cv::VideoWriter::fourcc('M', 'J', 'P', 'G'));
  capture.set(cv::CAP_PROP_FRAME_WIDTH, resolution.width);
  capture.set(cv::CAP_PROP_FRAME_HEIGHT, resolution.height);
}

std::optional<Frame> Camera::read() {
  constexpr std::int64_t kWaitNs = 100'000'000;  // a plain read could block for 10 s
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  while (!stop_.stop_requested()) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("the camera has stopped sending pictures");
    cv::Mat bgr;  // its own pixels, since earlier frames are still in use
    try {
      std::vector<int> ready;
      if (!cv::VideoCapture::waitAny(capture_, ready, kWaitNs) || !capture_[0].retrieve(bgr)) continue;
    } catch (const cv::Exception&) {
      if (device_.camera_name()) continue;  // one damaged frame
      throw std::runtime_error("the camera was disconnected");
    }
    if (bgr.type() != CV_8UC3 || bgr.empty()) continue;
    Frame frame = frame_from_bgr(std::move(bgr));
    frame.index = count_++;

    return frame;
  }
  return std::nullopt;
}

}  // namespace lens
