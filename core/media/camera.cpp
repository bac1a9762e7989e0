#include "media/camera.hpp"

#include <turbojpeg.h>

#include <algorithm>
#include <chrono>

#include "media/limits.hpp"

namespace lens {
namespace {

std::string present_path(const std::string& path, const std::string& name) {
  if (name.empty()) return path;
  const std::optional<CameraInfo> camera = find_camera(list_cameras(), path, name);
  if (!camera) throw std::runtime_error(kCameraIsDisconnected);
  return camera->path;
}

// Empty if any of the picture is missing.
cv::Mat decode_whole_jpeg(const cv::Mat& row) {
  // Some cameras leave out the end marker. With one added, only missing pixels give a warning.
  std::vector<uchar> bytes(row.datastart, row.dataend);
  bytes.resize(bytes.size() + 2, 0xFF);
  bytes.back() = 0xD9;
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  const auto is_sound = [&](int result) {
    // Many cameras pad their frames, which harms no pixel.
    return result == 0 ||
           (tjGetErrorCode(decoder.get()) == TJERR_WARNING &&
            std::string_view(tjGetErrorStr2(decoder.get())).find("extraneous") != std::string_view::npos);
  };
  cv::Size size;
  int sampling = 0;
  int colours = 0;
  if (!is_sound(tjDecompressHeader3(decoder.get(), bytes.data(), bytes.size(), &size.width, &size.height,
                                    &sampling, &colours)) ||
      size.empty() || exceeds_video_limit(size.width, size.height)) {
    return {};
  }
  cv::Mat bgr(size, CV_8UC3);
  return is_sound(tjDecompress2(decoder.get(), bytes.data(), bytes.size(), bgr.data, size.width, 0,
                                size.height, TJPF_BGR, 0))
             ? bgr
             : cv::Mat();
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
    : path_(present_path(path, name)), device_(path_, resolution), stop_(std::move(stop)) {}

std::optional<Frame> Camera::read() {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  bool was_damaged = false;
  while (!stop_.stop_requested()) {
    cv::Mat picture = device_.next_picture();
    if (!picture.empty() && picture.type() == CV_8U) {
      picture = decode_whole_jpeg(picture);
      was_damaged = true;
    }
    if (!picture.empty() && picture.type() == CV_8UC3) {
      Frame frame = frame_from_bgr(std::move(picture));
      frame.index = count_++;
      return frame;
    }
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error(was_damaged ? "the camera sends only damaged pictures; try a lower resolution"
                                           : "the camera has stopped sending pictures");
  }
  return std::nullopt;
}

SourceControls Camera::controls() const {
  return {.device = path_, .resolutions = device_.resolutions(), .controls = device_.controls()};
}

}  // namespace lens
