#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "base/frame.hpp"
#include "platform/cameras.hpp"

namespace lens {

// What a source lets the user choose.
struct SourceControls {
  std::string device;  // where a camera was found
  std::vector<cv::Size> resolutions;
  std::vector<CameraControl> controls;
};

// Frames in order. A bad file or device throws std::runtime_error, whose message is for the user.
class FrameSource {
 public:
  FrameSource() = default;
  FrameSource(const FrameSource&) = delete;
  FrameSource& operator=(const FrameSource&) = delete;
  virtual ~FrameSource() = default;

  // Nothing at the end, or once the stop token that the source was made with is triggered.
  virtual std::optional<Frame> read() = 0;

  // True if frames come at their own pace. Otherwise the reader paces them by their time.
  [[nodiscard]] virtual bool is_live() const { return false; }

  // In seconds; 0 if it is not known.
  [[nodiscard]] virtual double duration() const { return 0; }

  [[nodiscard]] virtual SourceControls controls() const { return {}; }
  virtual void set_control(int /*id*/, int /*value*/) {}
};

// A frame with both its colour and its grey picture.
Frame frame_from_bgr(cv::Mat bgr);

}  // namespace lens
