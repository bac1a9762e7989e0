#pragma once

#include <deque>

#include "overlay/cpu_painter.hpp"
#include "ui/gl/gl_objects.hpp"

struct ImDrawList;

namespace lens::ui {

// Paints a frame and its draw list in the window.
class GlPainter {
 public:
  GlPainter();

  // The frame and the ink, by this project's shaders. `viewport` is in framebuffer pixels from the bottom
  // left.
  void paint_page(const cv::Mat& frame, const DrawList& list, const cv::Rect& viewport);

  // The same on the CPU, which takes far less time where OpenGL is done in software.
  void paint_page_by_cpu(const cv::Mat& frame, const DrawList& list, const cv::Rect& viewport);
  // The shapes, by Dear ImGui, for a frame of `frame_size` that is shown in `area` of the window.
  void add_shapes(const DrawList& list, cv::Size frame_size, const cv::Rect2f& area, ImDrawList& target);

 private:
  Program frame_program_;
  Program ink_program_;
  VertexArray no_vertices_{};
  VertexArray ink_vertices_{3, 2, 3, 3, 3, 2};
  Texture frame_texture_;
  cv::Mat uploaded_frame_;  // held, so that its address cannot come to mean another frame
  bool uploaded_mipmaps_ = false;
  std::deque<Texture> atlases_;  // one per grid, since rewriting a texture that is in use stalls the driver
  std::deque<Texture> insets_;
  CpuPainter cpu_painter_;
  cv::Mat scaled_;
  PixelCopy copy_;
};

bool is_software_renderer();

}  // namespace lens::ui
