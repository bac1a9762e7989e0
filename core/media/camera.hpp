#pragma once

#include <opencv2/videoio.hpp>

#include "media/camera_list.hpp"

namespace lens {

// A webcam, through OpenCV's V4L2 back end.
class Camera : public FrameSource {
 public:
  // The camera picks the nearest size that it has.
  Camera(const std::string& device_path, cv::Size resolution, std::stop_token stop);

  std::optional<Frame> read() override;
  [[nodiscard]] bool is_live() const override { return true; }
  [[nodiscard]] SourceControls controls() const override { return device_.controls(); }
  void set_control(int id, int value) override { device_.set_control(id, value); }

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  V4l2Device device_;
  std::string name_;
  std::vector<cv::VideoCapture> capture_{1};  // waitAny takes a vector
  std::stop_token stop_;
  long count_ = 0;
};

}  // namespace lens
