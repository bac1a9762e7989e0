#include "ui/gl/gl_objects.hpp"

#include <glad/gl.h>

#include <array>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace lens::ui {
namespace {

// OpenGL and Dear ImGui pass offsets and names around as pointers.
void* as_pointer(std::uintptr_t number) {
  return reinterpret_cast<void*>(number);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Texture::Texture() {
  glGenTextures(1, &id_);
}

Texture::~Texture() {
  glDeleteTextures(1, &id_);
}

void Texture::upload(const cv::Mat& picture, Channels channels, bool mipmaps) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  cv::Mat pixels = picture;
  if (std::max(picture.cols, picture.rows) > largest) {
    cv::resize(picture, pixels, {std::min(picture.cols, largest), std::min(picture.rows, largest)}, 0, 0,
               cv::INTER_AREA);
  }
  const bool grey = pixels.channels() == 1;
  if (!grey) {
    cv::cvtColor(pixels, padded_, channels == Channels::kRgb ? cv::COLOR_BGR2RGBA : cv::COLOR_BGR2BGRA);
    pixels = padded_;
  }
  bind(0);
  const GLenum format = grey ? GL_RED : GL_RGBA;
  if (pixels.size() != size_ || pixels.type() != type_) {
    size_ = pixels.size();
    type_ = pixels.type();
    glTexImage2D(GL_TEXTURE_2D, 0, grey ? GL_R8 : GL_RGBA8, size_.width, size_.height, 0, format,
                 GL_UNSIGNED_BYTE, nullptr);
    const bool spread = grey && channels == Channels::kRgb;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_G, spread ? GL_RED : GL_GREEN);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_B, spread ? GL_RED : GL_BLUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(pixels.step[0] / pixels.elemSize()));
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.width, size_.height, format, GL_UNSIGNED_BYTE, pixels.data);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  if (mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(unsigned unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, id_);
}

void* Texture::imgui_id() const {
  return as_pointer(id_);
}

PixelCopy::PixelCopy() {
  glGenTextures(1, &texture_);
  glGenFramebuffers(1, &framebuffer_);
}

PixelCopy::~PixelCopy() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteTextures(1, &texture_);
}

void PixelCopy::upload(const cv::Mat& bgr) {
  const bool is_resized = bgr.size() != padded_.size();
  cv::cvtColor(bgr, padded_, cv::COLOR_BGR2BGRA);
  glActiveTexture(GL_TEXTURE2);
  glBindTexture(GL_TEXTURE_2D, texture_);
  if (is_resized) {
    // The unsized format lets the driver take the window's own, which makes the copy a plain one.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, bgr.cols, bgr.rows, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, bgr.cols, bgr.rows, GL_BGRA, GL_UNSIGNED_BYTE, padded_.data);
}

void PixelCopy::copy_to(cv::Point place) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(0, 0, padded_.cols, padded_.rows, place.x, place.y + padded_.rows, place.x + padded_.cols,
                    place.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

Program::Program(std::string_view vertex_source, std::string_view fragment_source) : id_(glCreateProgram()) {
  std::array<char, 1024> log{};
  std::string messages;
  for (const auto& [stage, source] :
       {std::pair{GL_VERTEX_SHADER, vertex_source}, {GL_FRAGMENT_SHADER, fragment_source}}) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    messages += log.data();
    glAttachShader(id_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  glDeleteProgram(id_);
  throw std::runtime_error("the graphics driver rejects a shader; try --basic-window: " + messages +
                           log.data());
}

Program::~Program() {
  glDeleteProgram(id_);
}

void Program::use() const {
  glUseProgram(id_);
}

void Program::set(const char* uniform, int value) const {
  glUniform1i(glGetUniformLocation(id_, uniform), value);
}

void Program::set(const char* uniform, float value) const {
  glUniform1f(glGetUniformLocation(id_, uniform), value);
}

VertexArray::VertexArray(std::initializer_list<int> attribute_sizes)
    : floats_per_vertex_(std::accumulate(attribute_sizes.begin(), attribute_sizes.end(), 0)) {
  glGenVertexArrays(1, &array_);
  glGenBuffers(1, &buffer_);
  bind();
  const auto stride = static_cast<GLsizei>(floats_per_vertex_ * sizeof(float));
  GLuint location = 0;
  std::uintptr_t offset = 0;
  for (const int size : attribute_sizes) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, size, GL_FLOAT, GL_FALSE, stride, as_pointer(offset));
    offset += size * sizeof(float);
  }
}

VertexArray::~VertexArray() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &array_);
}

void VertexArray::bind() const {
  glBindVertexArray(array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
}

void VertexArray::draw_triangles(const std::vector<float>& vertices) const {
  bind();
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(float)), vertices.data(),
               GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()) / floats_per_vertex_);
}

}  // namespace lens::ui
