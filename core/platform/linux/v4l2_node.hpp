#pragma once

#include <sys/ioctl.h>
#include <unistd.h>
#include <cerrno>
#include <cstdint>
#include <optional>

#include "platform/cameras.hpp"

namespace lens {

inline constexpr const char* kCameraIsBusy = "the camera is busy; close the other program that uses it";

inline constexpr const char* kCameraSendsNothing =
    "the camera sends no pictures; check its privacy switch, or try another USB port";
inline constexpr const char* kCameraReportsErrors = "the camera reports errors; check its cable";

struct CameraMode {
  std::uint32_t format = 0;
  cv::Size size;
};

// An open V4L2 device, for what OpenCV does not tell: names, sizes, the ranges of controls, and errors.
class V4l2Node {
 public:
  // Throws std::runtime_error with the cause in plain words.
  explicit V4l2Node(const std::string& path);
  ~V4l2Node();
  V4l2Node(const V4l2Node&) = delete;
  V4l2Node& operator=(const V4l2Node&) = delete;

  // Nothing if this is not a device that captures video by itself, or no longer there.
  [[nodiscard]] std::optional<std::string> camera_name() const;
  // Whether it lists pixel formats, and all of them are grey or depth.
  [[nodiscard]] bool lacks_colour() const;
  // Whether another program is capturing from it.
  [[nodiscard]] bool is_busy() const;
  // That it offers in a pixel format. A camera that scales freely gives `otherwise`.
  [[nodiscard]] std::vector<cv::Size> sizes_in(std::uint32_t format, cv::Size otherwise) const;
  [[nodiscard]] std::vector<CameraControl> controls() const;
  // What was there before comes back when this is closed, or the program ends.
  void set_control(int id, int value) const;

  [[nodiscard]] int descriptor() const { return descriptor_; }
  // False, with errno set, if the driver refuses.
  template <typename Argument>
  bool ask(unsigned long request, Argument& argument) const {
    return TEMP_FAILURE_RETRY(ioctl(descriptor_, request, &argument)) == 0;
  }

 private:
  int descriptor_;
};

}  // namespace lens
