#include "platform/screen.hpp"

#include <fmt/format.h>

#include "platform/linux/portal_screen.hpp"
#include "platform/linux/spawn.hpp"
#include "platform/linux/x11_desktop.hpp"

namespace lens {
namespace {

constexpr std::string_view kWindowPrefix = "window=";

std::string target_of(xcb_window_t window) {
  return fmt::format("{}{:#x}", kWindowPrefix, window);
}

class X11Screen : public ScreenCapture {
 public:
  explicit X11Screen(const std::string& target) {
    if (target.starts_with(kWindowPrefix)) {
      find_window(target);
    } else if (!target.empty()) {
      const std::vector<cv::Rect> monitors = desktop_.monitors();
      for (std::size_t index = 0; index < monitors.size(); ++index) {
        if (target == std::to_string(index + 1)) monitor_ = monitors[index];
      }
      if (monitor_.empty())
        throw std::runtime_error("there is no such monitor; write screen, screen:1 or screen:window=TITLE");
    }
  }

  cv::Mat next_picture() override {
    if (window_ != 0) {
      if (desktop_.title_of(window_).empty() && desktop_.area_of(window_).empty())
        throw std::runtime_error("the window has closed");
      return desktop_.pixels_of(window_, {{}, desktop_.area_of(window_).size()});
    }
    const cv::Rect area = monitor_.empty() ? desktop_.area_of(desktop_.root()) : monitor_;
    // Before and after, since the window may be on the move.
    cv::Mat own = cv::Mat::zeros(area.size(), CV_8U);
    desktop_.mark_own_windows(own, area.tl());
    cv::Mat pixels = desktop_.pixels_of(desktop_.root(), area);
    if (pixels.empty()) throw std::runtime_error("the monitor is gone");
    desktop_.mark_own_windows(own, area.tl());
    return pixels.setTo(0, own);
  }

 private:
  void find_window(const std::string& target) {
    for (const xcb_window_t window : desktop_.windows()) {
      if (target != target_of(window) &&
          desktop_.title_of(window).find(target.substr(kWindowPrefix.size())) == std::string::npos)
        continue;
      window_ = window;
      return desktop_.keep_pixels_of(window);
    }
    throw std::runtime_error("no other program shows such a window");
  }

  X11Desktop desktop_;
  cv::Rect monitor_;
  xcb_window_t window_ = 0;
};

}  // namespace

std::vector<ScreenChoice> list_screen_choices() {
  std::vector<ScreenChoice> choices;
  if (is_wayland_session()) return choices;
  const X11Desktop desktop;
  const std::vector<cv::Rect> monitors = desktop.monitors();
  for (std::size_t index = 0; monitors.size() > 1 && index < monitors.size(); ++index)
    choices.push_back({std::to_string(index + 1), fmt::format("Monitor {}", index + 1)});
  for (const xcb_window_t window : desktop.windows())
    choices.push_back({target_of(window), desktop.title_of(window)});
  return choices;
}

bool is_known_by_its_rim() {
  return is_wayland_session();
}

std::unique_ptr<ScreenCapture> open_screen(const std::string& target, bool is_as_before,
                                           const std::stop_token& stop) {
  if (!is_wayland_session()) return std::make_unique<X11Screen>(target);
  if (!target.empty())
    throw std::runtime_error("on Wayland the desktop asks what to share; write just screen");
  return open_portal_screen(is_as_before, stop);
}

}  // namespace lens
