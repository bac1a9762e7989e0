// Usage: lens-grab-window WINDOW_ID
// Prints a window of a 24-bit screen as a PPM picture. Not every FFmpeg is built with x11grab.

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <iostream>
#include <string>

int main(int argc, char** argv) {
  Display* display = XOpenDisplay(nullptr);
  if (argc != 2 || display == nullptr) return 2;
  const Window window = std::stoul(argv[1]);
  XWindowAttributes area{};
  XGetWindowAttributes(display, window, &area);
  XImage* image = XGetImage(display, window, 0, 0, area.width, area.height, AllPlanes, ZPixmap);
  if (image == nullptr) return 2;
  std::string rgb;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const auto pixel = XGetPixel(image, x, y);
      for (const int shift : {16, 8, 0}) rgb += static_cast<char>(pixel >> shift);
    }
  }
  std::cout << "P6\n" << area.width << ' ' << area.height << "\n255\n" << rgb;
  XDestroyImage(image);
  XCloseDisplay(display);
  return 0;
}
