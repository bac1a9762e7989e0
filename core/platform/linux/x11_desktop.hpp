#pragma once

#include <xcb/xcb.h>

#include <memory>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

namespace lens {

// A connection of its own to the X server. Windows may vanish at any moment, and then read as empty.
class X11Desktop {
 public:
  // Throws std::runtime_error if there is no server.
  X11Desktop();

  [[nodiscard]] xcb_window_t root() const { return root_; }
  [[nodiscard]] std::vector<cv::Rect> monitors() const;
  // Those of other programs that have a title, the topmost first.
  [[nodiscard]] std::vector<xcb_window_t> windows() const;
  [[nodiscard]] std::string title_of(xcb_window_t window) const;
  // Within its parent; empty unless it is shown.
  [[nodiscard]] cv::Rect area_of(xcb_window_t window) const;
  // Sets the pixels of `mask` at which this program's own windows show. `origin` is where it lies on the
  // screen.
  void mark_own_windows(cv::Mat& mask, cv::Point origin) const;

  // Has the server keep all of a window's pixels, also where others cover it.
  void keep_pixels_of(xcb_window_t window) const;
  // BGR; empty if it cannot be read.
  [[nodiscard]] cv::Mat pixels_of(xcb_window_t window, const cv::Rect& area) const;

 private:
  // The lowest first.
  [[nodiscard]] std::vector<xcb_window_t> children_of(xcb_window_t window) const;
  // The program's window within the frames that the window manager has put round it; 0 if there is none.
  [[nodiscard]] xcb_window_t client_in(xcb_window_t frame, int depth = 0) const;
  [[nodiscard]] bool is_own(xcb_window_t client) const;
  [[nodiscard]] std::string property_of(xcb_window_t window, std::string_view name) const;

  std::shared_ptr<xcb_connection_t> connection_;
  xcb_window_t root_ = 0;
};

}  // namespace lens
