#pragma once

#include "media/frame_source.hpp"

namespace lens {

// The camera to start with: one that can be opened, and that sees ink. `cameras` must not be empty.
const CameraInfo& best_camera(const std::vector<CameraInfo>& cameras);

// The camera called `name`, at `path` if it is still there. Numbers change when cameras are plugged in again.
// Without a name, only the path counts.
std::optional<CameraInfo> find_camera(const std::vector<CameraInfo>& cameras, const std::string& path,
                                      const std::string& name);

// A webcam. Damaged frames are passed over.
class Camera : public FrameSource {
 public:
  // `name` may be empty. The camera picks the nearest size that it has.
  Camera(const std::string& path, const std::string& name, cv::Size resolution, std::stop_token stop);

  std::optional<Frame> read() override;
  [[nodiscard]] bool is_live() const override { return true; }
  [[nodiscard]] SourceControls controls() const override;
  void set_control(int id, int value) override { device_->set_control(id, value); }

 private:
  std::string path_;
  cv::Size resolution_;
  std::optional<CameraDevice> device_;
  std::stop_token stop_;
  long count_ = 0;
};

}  // namespace lens
