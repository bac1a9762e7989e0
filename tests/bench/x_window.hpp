#pragma once

#include <memory>
#include <opencv2/core.hpp>
#include <string>

namespace lens::bench {

// Another program's window, worked without the milliseconds that starting xdotool takes.
class XWindow {
 public:
  // Throws if there is no display.
  explicit XWindow(unsigned long id);
  ~XWindow();
  XWindow(const XWindow&) = delete;
  XWindow& operator=(const XWindow&) = delete;

  // `key` is the name of a key symbol, such as "Delete".
  void set_key(const std::string& key, bool is_down);
  [[nodiscard]] cv::Mat pixels(const cv::Rect& area) const;

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
  unsigned long id_;
  unsigned long event_time_ = 1000;  // in ms; GLFW takes two events of one time for a repeat
};

}  // namespace lens::bench
