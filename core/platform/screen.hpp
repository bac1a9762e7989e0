#pragma once

#include <memory>
#include <opencv2/core.hpp>
#include <stop_token>
#include <string>
#include <vector>

namespace lens {

struct ScreenChoice {
  std::string target;  // a monitor's number, or "window=" and its id
  std::string title;
};

// The monitors and the other programs' windows. Empty where the desktop asks the user itself.
std::vector<ScreenChoice> list_screen_choices();

// Wayland tells no program where its window is. There the window wears a rim of this colour (BGR) while the
// screen is read, and what that rim encloses is blanked.
bool is_known_by_its_rim();
inline const cv::Scalar kOwnRim(201, 7, 251);

// Failures throw std::runtime_error with the cause in plain words. One thread.
class ScreenCapture {
 public:
  virtual ~ScreenCapture() = default;

  // BGR, with this program's own windows blanked. Empty if there is none yet.
  virtual cv::Mat next_picture() = 0;
};

// `target` is a ScreenChoice's, "window=" and a part of a title, or empty for everything. With
// `is_as_before`, a desktop that asks the user shares the same again.
std::unique_ptr<ScreenCapture> open_screen(const std::string& target, bool is_as_before,
                                           const std::stop_token& stop);

}  // namespace lens
