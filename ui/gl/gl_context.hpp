#pragma once

#include <memory>
#include <opencv2/core.hpp>

struct GLFWwindow;
struct GLFWmonitor;

namespace lens::ui {

// The connection to the display. It must outlive every window, and every thread that calls wake().
class Display {
 public:
  // Throws if there is no display.
  Display();
  ~Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  // Ends the main thread's wait for events. From any thread.
  static void wake();
};

using GlWindow = std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)>;

// A hidden window whose OpenGL 3.3 core context is current and whose functions are loaded, or null if there
// is no such OpenGL. `size` is at a content scale of 1, and shrinks to fit the screen.
GlWindow create_gl_window(cv::Size size);

// The one with the most of the window, or else the primary one. Null if there is none.
GLFWmonitor* monitor_showing(GLFWwindow* window);
std::size_t most_overlapping(const cv::Rect& window, const std::vector<cv::Rect>& screens);

}  // namespace lens::ui
