#pragma once

#include <opencv2/core.hpp>
#include <string_view>

// Owners of OpenGL objects. They need a current context for as long as they live.
namespace lens::ui {

class Texture {
 public:
  enum class Channels {
    kAsStored,  // for this project's shaders, which think in BGR
    kRgb,       // for Dear ImGui
  };

  Texture();
  ~Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  // `picture` is grey or BGR. One that will be drawn much smaller needs `mipmaps`.
  void upload(const cv::Mat& picture, Channels channels, bool mipmaps = false);
  void bind(unsigned unit) const;
  [[nodiscard]] void* imgui_id() const;

 private:
  unsigned id_ = 0;
  cv::Size size_;
  int type_ = -1;
  cv::Mat padded_;  // a fourth channel spares the driver a slow conversion
};

// A picture that is copied to the window pixel for pixel, with no shader.
class PixelCopy {
 public:
  PixelCopy();
  ~PixelCopy();
  PixelCopy(const PixelCopy&) = delete;
  PixelCopy& operator=(const PixelCopy&) = delete;

  // `bgr` is upright.
  void upload(const cv::Mat& bgr);
  // Of its bottom left corner.
  void copy_to(cv::Point place) const;

 private:
  unsigned texture_ = 0;
  unsigned framebuffer_ = 0;
  cv::Mat padded_;
};

class Program {
 public:
  // Throws with the compiler's log.
  Program(std::string_view vertex_source, std::string_view fragment_source);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use() const;
  // For the program in use.
  void set(const char* uniform, int value) const;
  void set(const char* uniform, float value) const;

 private:
  unsigned id_;
};

// Interleaved float vertices.
class VertexArray {
 public:
  // The number of floats in each attribute, by location.
  explicit VertexArray(std::initializer_list<int> attribute_sizes);
  ~VertexArray();
  VertexArray(const VertexArray&) = delete;
  VertexArray& operator=(const VertexArray&) = delete;

  void bind() const;
  void draw_triangles(const std::vector<float>& vertices) const;

 private:
  unsigned array_ = 0;
  unsigned buffer_ = 0;
  int floats_per_vertex_ = 0;
};

}  // namespace lens::ui
