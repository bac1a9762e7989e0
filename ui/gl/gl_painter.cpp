#include "ui/gl/gl_painter.hpp"

#include <glad/gl.h>
#include <opencv2/imgproc.hpp>

#include "embedded/frame_frag.hpp"
#include "embedded/frame_vert.hpp"
#include "embedded/ink_frag.hpp"
#include "embedded/ink_vert.hpp"
#include "ui/gl/packed_colour.hpp"

namespace lens::ui {
namespace {

std::vector<float> vertices_of(const Ink& ink, cv::Size2f frame) {
  const std::array<cv::Point2f, 4> unit = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const float tile_height = static_cast<float>(ink.atlas.cols) / static_cast<float>(ink.atlas.rows);
  std::vector<float> vertices;
  for (const InkedCell& cell : ink.cells) {
    const cv::Matx33d frame_from_cell = quad_from_unit(cell.quad);
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
      const cv::Point2f at = cell.quad[corner];
      const cv::Point2f uv = unit[corner];
      const auto depth =
          static_cast<float>((frame_from_cell * cv::Vec3d(uv.x, uv.y, 1))[2] / frame_from_cell(2, 2));
      vertices.insert(vertices.end(), {(at.x + 0.5F) / frame.width, (at.y + 0.5F) / frame.height, depth, uv.x,
                                       (static_cast<float>(cell.tile) + uv.y) * tile_height});
      for (const cv::Vec3f& colour : {cell.keep, cell.add, cell.paper})
        vertices.insert(vertices.end(), {colour[0], colour[1], colour[2]});
      vertices.insert(vertices.end(), {cell.tint_tolerance, cell.darkest_share});
    }
  }
  return vertices;
}

Texture& texture_at(std::deque<Texture>& pool, std::size_t index) {
  return index < pool.size() ? pool[index] : pool.emplace_back();
}

class ShapeAdder {
 public:
  ShapeAdder(cv::Point2f origin, float scale, std::deque<Texture>& insets, ImDrawList& target)
      : origin_(origin), scale_(scale), insets_(insets), target_(target) {}

  void operator()(const Polyline& line) {
    for (const cv::Point2f point : line.points) target_.PathLineTo(at(point + cv::Point2f(0.5F, 0.5F)));
    target_.PathStroke(packed(line.colour), line.closed ? ImDrawFlags_Closed : 0,
                       std::max(1.0F, line.width * scale_));
  }
  void operator()(const Dot& dot) {
    target_.AddCircleFilled(at(dot.center + cv::Point2f(0.5F, 0.5F)), dot.radius * scale_, packed(dot.colour),
                            10);
  }
  void operator()(const Panel& panel) {
    target_.AddRectFilled(at(panel.area.tl()), at(panel.area.br()), packed(panel.colour));
  }
  void operator()(const Label& label) {
    constexpr float kLineHeightEm = 1.21F;  // Dear ImGui sizes a font by its line
    target_.AddText(ImGui::GetFont(), label.size * kLineHeightEm * scale_, at(label.top_left),
                    packed(label.colour), label.text.c_str());
  }
  void operator()(const Inset& inset) {
    Texture& texture = texture_at(insets_, insets_used_++);
    texture.upload(inset.grey, Texture::Channels::kRgb);
    target_.AddImage(texture.imgui_id(), at(inset.area.tl()), at(inset.area.br()));
  }

 private:
  [[nodiscard]] ImVec2 at(cv::Point2f point) const {
    return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
  }

  cv::Point2f origin_;
  float scale_;
  std::deque<Texture>& insets_;
  std::size_t insets_used_ = 0;
  ImDrawList& target_;
};

}  // namespace

GlPainter::GlPainter()
    : frame_program_(embedded::frame_vert(), embedded::frame_frag()),
      ink_program_(embedded::ink_vert(), embedded::ink_frag()) {}

void GlPainter::paint_page(const cv::Mat& frame, const DrawList& list, const cv::Rect& viewport) {
  const bool mipmaps = 2 * viewport.width < frame.cols;
  if (frame.data != uploaded_frame_.data || mipmaps != uploaded_mipmaps_) {
    frame_texture_.upload(frame, Texture::Channels::kAsStored, mipmaps);
    uploaded_frame_ = frame;
    uploaded_mipmaps_ = mipmaps;
  }
  for (std::size_t index = 0; index < list.inks.size(); ++index) {
    texture_at(atlases_, index).upload(list.inks[index].atlas, Texture::Channels::kAsStored, mipmaps);
  }

  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  glDisable(GL_BLEND);
  frame_texture_.bind(0);
  frame_program_.use();
  frame_program_.set("flipped", static_cast<int>(list.flipped));
  no_vertices_.bind();
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  ink_program_.use();
  ink_program_.set("atlas", 1);
  ink_program_.set("flipped", static_cast<int>(list.flipped));
  for (std::size_t index = 0; index < list.inks.size(); ++index) {
    atlases_[index].bind(1);
    ink_program_.set("opacity", list.inks[index].opacity);
    ink_vertices_.draw_triangles(vertices_of(list.inks[index], frame.size()));
  }
}

void GlPainter::paint_page_by_cpu(const cv::Mat& frame, const DrawList& list, const cv::Rect& viewport) {
  cv::resize(frame, scaled_, viewport.size());
  const cv::Point2f half(0.5F, 0.5F);
  const float scale = static_cast<float>(viewport.width) / static_cast<float>(frame.cols);
  DrawList inks{list.flipped, list.inks};
  for (Ink& ink : inks.inks) {
    for (InkedCell& cell : ink.cells) {
      for (cv::Point2f& corner : cell.quad) corner = (corner + half) * scale - half;
    }
  }
  copy_.upload(cpu_painter_.paint(scaled_, inks));
  copy_.copy_to(viewport.tl());
}

bool is_software_renderer() {
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

void GlPainter::add_shapes(const DrawList& list, cv::Size frame_size, const cv::Rect2f& area,
                           ImDrawList& target) {
  target.PushClipRect({area.x, area.y}, {area.br().x, area.br().y}, true);
  ShapeAdder adder(area.tl(), area.width / static_cast<float>(frame_size.width), insets_, target);
  for (const Figure& shape : list.shapes) std::visit(adder, shape);
  target.PopClipRect();
}

}  // namespace lens::ui
