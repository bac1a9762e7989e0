#include "x_window.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace lens::bench {

struct XWindow::Connection {
  Display* display = XOpenDisplay(nullptr);
};

XWindow::XWindow(unsigned long id) : connection_(std::make_unique<Connection>()), id_(id) {
  if (connection_->display == nullptr) throw std::runtime_error("there is no display");
}

XWindow::~XWindow() {
  XCloseDisplay(connection_->display);
}

void XWindow::set_key(const std::string& key, bool is_down) {
  Display* display = connection_->display;
  XEvent event{};
  event.xkey.type = is_down ? KeyPress : KeyRelease;
  event.xkey.window = id_;
  event.xkey.root = DefaultRootWindow(display);
  event.xkey.time = event_time_ += 100;
  event.xkey.keycode = XKeysymToKeycode(display, XStringToKeysym(key.c_str()));
  event.xkey.same_screen = True;
  XSendEvent(display, id_, True, is_down ? KeyPressMask : KeyReleaseMask, &event);
  XFlush(display);
}

cv::Mat XWindow::pixels(const cv::Rect& area) const {
  XImage* image =
      XGetImage(connection_->display, id_, area.x, area.y, area.width, area.height, AllPlanes, ZPixmap);
  if (image == nullptr) throw std::runtime_error("the window cannot be seen");
  cv::Mat copy = cv::Mat(area.size(), CV_8UC4, image->data, image->bytes_per_line).clone();
  XDestroyImage(image);
  return copy;
}

}  // namespace lens::bench
