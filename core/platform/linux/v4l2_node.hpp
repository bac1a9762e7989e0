#pragma once

#include <optional>

#include "platform/cameras.hpp"

namespace lens {

inline constexpr const char* kCameraIsBusy = "the camera is busy; close the other program that uses it";

// An open V4L2 device, for what OpenCV does not tell: names, sizes, the ranges of controls, and errors.
class V4l2Node {
 public:
  // Throws std::runtime_error with the cause in plain words.
  explicit V4l2Node(const std::string& path);
  ~V4l2Node();
  V4l2Node(const V4l2Node&) = delete;
  V4l2Node& operator=(const V4l2Node&) = delete;

  // Nothing if this is not a device that captures video, or no longer there.
  [[nodiscard]] std::optional<std::string> camera_name() const;
  // Whether it lists pixel formats, and all of them are grey or depth.
  [[nodiscard]] bool lacks_colour() const;
  // Whether another program is capturing from it.
  [[nodiscard]] bool is_busy() const;
  [[nodiscard]] std::vector<cv::Size> resolutions() const;
  [[nodiscard]] std::vector<CameraControl> controls() const;
  void set_control(int id, int value) const;

 private:
  template <typename Argument>
  bool ask(unsigned long request, Argument& argument) const;

  int descriptor_;
};

}  // namespace lens
