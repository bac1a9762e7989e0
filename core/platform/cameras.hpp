#pragma once

#include <memory>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

namespace lens {

struct CameraInfo {
  int index = 0;  // N of /dev/videoN
  std::string path;
  std::string name;       // empty if the device cannot be opened
  bool infrared = false;  // for face recognition or depth; most ink is invisible to it
  std::string problem;    // why it cannot be used, if it cannot
};

// The devices that capture video, by number. The metadata node that comes with most webcams is left out.
std::vector<CameraInfo> list_cameras();

// The path that `text` means if it is a camera's number or device, and otherwise nothing.
std::string camera_path(const std::string& text);

inline constexpr const char* kCameraIsDisconnected = "the camera is disconnected; plug it in again";

inline const cv::Size kDefaultResolution(1280, 720);

// A camera setting, such as focus.
struct CameraControl {
  int id = 0;
  std::string name;
  int minimum = 0;
  int maximum = 0;
  int value = 0;
  bool is_switch = false;
  bool enabled = true;  // false while its automatic mode is on
};

// A camera that is open for capture. Failures throw std::runtime_error with the cause in plain words.
// A driver can block any of these calls for many seconds.
class CameraDevice {
 public:
  // It takes the nearest size that the camera has, as JPEG if that is offered and allowed.
  CameraDevice(const std::string& path, cv::Size resolution, bool allows_jpeg);
  ~CameraDevice();
  CameraDevice(const CameraDevice&) = delete;
  CameraDevice& operator=(const CameraDevice&) = delete;

  // BGR pixels, or the bytes of a JPEG in one row. Empty if no picture came within a tenth of a second.
  cv::Mat next_picture();

  // From the largest.
  [[nodiscard]] std::vector<cv::Size> resolutions() const;
  [[nodiscard]] std::vector<CameraControl> controls() const;
  void set_control(int id, int value);
  [[nodiscard]] bool offers_more_than_jpeg() const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace lens
