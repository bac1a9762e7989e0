#include "ui/gl/gl_context.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <algorithm>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <stdexcept>

#include "embedded/icon.hpp"

namespace lens::ui {

namespace {

// Wayland takes it from the desktop file instead, and GLFW then only notes an error.
void set_icon(GLFWwindow* window) {
  const std::string_view png = embedded::icon();
  cv::Mat rgba = cv::imdecode(std::vector<uchar>(png.begin(), png.end()), cv::IMREAD_UNCHANGED);
  cv::cvtColor(rgba, rgba, cv::COLOR_BGRA2RGBA);
  const GLFWimage icon{rgba.cols, rgba.rows, rgba.data};
  glfwSetWindowIcon(window, 1, &icon);
}

}  // namespace

Display::Display() {
  if (glfwInit() == GLFW_FALSE)
    throw std::runtime_error(
        "cannot open a window, as there is no display; `scan` and `video` work without one");
}

Display::~Display() {
  glfwTerminate();
}

void Display::wake() {
  glfwPostEmptyEvent();
}

GlWindow create_gl_window(cv::Size size) {
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    cv::Rect area;
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    const double fit =
        std::min(static_cast<double>(area.width) / size.width, 0.95 * area.height / size.height) / scale;
    if (fit > 0 && fit < 1) size = cv::Size2d(size) * fit;
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  // Desktops find the window's icon and title by this name.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "sudoku-lens");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "sudoku-lens");
#ifdef GLFW_WAYLAND_APP_ID  // from GLFW 3.4
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "sudoku-lens");
#endif
  GlWindow window(glfwCreateWindow(size.width, size.height, "Sudoku Lens", nullptr, nullptr),
                  glfwDestroyWindow);
  if (!window) return window;
  set_icon(window.get());
  glfwMakeContextCurrent(window.get());
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) window.reset();
  return window;
}

GLFWmonitor* monitor_showing(GLFWwindow* window) {
  cv::Rect area;
  glfwGetWindowPos(window, &area.x, &area.y);
  glfwGetWindowSize(window, &area.width, &area.height);
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  std::vector<cv::Rect> screens(count);
  for (int i = 0; i < count; ++i)
    glfwGetMonitorWorkarea(monitors[i], &screens[i].x, &screens[i].y, &screens[i].width, &screens[i].height);
  return count > 0 ? monitors[most_overlapping(area, screens)] : nullptr;
}

std::size_t most_overlapping(const cv::Rect& window, const std::vector<cv::Rect>& screens) {
  return std::ranges::max_element(screens, {},
                                  [&](const cv::Rect& screen) { return (screen & window).area(); }) -
         screens.begin();
}

}  // namespace lens::ui
