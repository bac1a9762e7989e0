#pragma once

#include <memory>
#include <opencv2/core.hpp>

struct GLFWwindow;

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

}  // namespace lens::ui
