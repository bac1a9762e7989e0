#pragma once

#include <filesystem>

#include "media/frame_source.hpp"

namespace lens {

struct CameraInfo {
  int index = 0;  // N of /dev/videoN
  std::string path;
  std::string name;
  std::string problem;  // why it cannot be used, if it cannot
};

// The devices that capture video, by number. The metadata node that comes with most webcams is left out.
std::vector<CameraInfo> list_cameras();

// An open V4L2 device, for what OpenCV does not tell: names, sizes, the ranges of controls, and errors.
class V4l2Device {
 public:
  // Throws std::runtime_error with the cause in plain words.
  explicit V4l2Device(const std::filesystem::path& path);
  ~V4l2Device();
  V4l2Device(const V4l2Device&) = delete;
  V4l2Device& operator=(const V4l2Device&) = delete;

  // Nothing if this is not a device that captures video.
  [[nodiscard]] std::optional<std::string> camera_name() const;
  // Whether another program is capturing from it.
  [[nodiscard]] bool is_busy() const;
  [[nodiscard]] SourceControls controls() const;
  void set_control(int id, int value) const;

 private:
  template <typename Argument>
  bool ask(unsigned long request, Argument& argument) const;
  [[nodiscard]] std::vector<cv::Size> resolutions() const;

  int descriptor_;
};

}  // namespace lens
