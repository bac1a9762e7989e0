#pragma once

#include <chrono>

#include "media/frame_source.hpp"
#include "platform/screen.hpp"

namespace lens {

// A part of the screen, written as screen[:TARGET][:WIDTHxHEIGHT+X+Y].
struct ScreenPlace {
  std::string target;  // see open_screen
  cv::Rect region;     // of that target; empty for all of it

  // Nothing if `text` does not name the screen.
  static std::optional<ScreenPlace> parse(const std::string& text);
  [[nodiscard]] std::string text() const;
};

// Ten frames a second, which is plenty for a puzzle that stands still.
class ScreenSource : public FrameSource {
 public:
  ScreenSource(const ScreenPlace& place, std::stop_token stop);

  std::optional<Frame> read() override;
  [[nodiscard]] bool is_live() const override { return true; }

 private:
  cv::Rect region_;
  std::stop_token stop_;
  std::unique_ptr<ScreenCapture> capture_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace lens
