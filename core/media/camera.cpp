#include "media/camera.hpp"

#include <algorithm>
#include <chrono>

#include "media/jpeg.hpp"

namespace lens {
namespace {

std::string present_path(const std::string& path, const std::string& name) {
  if (name.empty()) return path;
  const std::optional<CameraInfo> camera = find_camera(list_cameras(), path, name);
  if (!camera) throw std::runtime_error(kCameraIsDisconnected);
  return camera->path;
}

}  // namespace

const CameraInfo& best_camera(const std::vector<CameraInfo>& cameras) {
  // The error of a camera that cannot be opened helps more than an infrared picture does.
  return *std::ranges::min_element(cameras, {}, [](const CameraInfo& camera) {
    return std::pair(camera.infrared, !camera.problem.empty());
  });
}

std::optional<CameraInfo> find_camera(const std::vector<CameraInfo>& cameras, const std::string& path,
                                      const std::string& name) {
  std::vector<CameraInfo> namesakes;
  for (const CameraInfo& camera : cameras) {
    if (camera.path == path && (name.empty() || camera.name.empty() || camera.name == name)) return camera;
    if (!name.empty() && camera.name == name) namesakes.push_back(camera);
  }
  if (namesakes.empty()) return std::nullopt;
  return best_camera(namesakes);
}

Camera::Camera(const std::string& path, const std::string& name, cv::Size resolution, std::stop_token stop)
    : path_(present_path(path, name)),
      resolution_(resolution),
      device_(std::in_place, path_, resolution, true),
      stop_(std::move(stop)) {}

std::optional<Frame> Camera::read() {
  constexpr int kDamagedBeforeGivingUpJpeg = 20;
  auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  int damaged = 0;
  while (!stop_.stop_requested()) {
    cv::Mat picture = device_->next_picture();
    if (!picture.empty() && picture.type() == CV_8U) {
      picture = decode_whole_jpeg({picture.datastart, picture.dataend});
      if (picture.empty() && ++damaged == kDamagedBeforeGivingUpJpeg && device_->offers_more_than_jpeg()) {
        device_.emplace(path_, resolution_, false);
        deadline += std::chrono::seconds(5);
      }
    }
    if (!picture.empty() && picture.type() == CV_8UC3) {
      Frame frame = frame_from_bgr(std::move(picture));
      frame.index = count_++;
      return frame;
    }
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error(damaged > 0 ? "the camera sends only damaged pictures; try a lower resolution"
                                           : "the camera has stopped sending pictures");
  }
  return std::nullopt;
}

SourceControls Camera::controls() const {
  return {.device = path_, .resolutions = device_->resolutions(), .controls = device_->controls()};
}

}  // namespace lens
