#pragma once

#include <imgui.h>

#include <opencv2/core.hpp>

#include "puzzle/shape.hpp"

namespace lens::ui {

// Where the board lies in the window.
struct BoardPlace {
  ImVec2 origin;
  float pitch = 0;
  Shape shape;

  [[nodiscard]] ImVec2 corner(int x, int y, float shift = 0) const {
    return {origin.x + pitch * static_cast<float>(x) + shift,
            origin.y + pitch * static_cast<float>(y) + shift};
  }
  [[nodiscard]] cv::Point square_of(Cell cell) const {
    return {shape.place_of(cell).column, shape.place_of(cell).row};
  }
  [[nodiscard]] bool is_near_a_middle(ImVec2 point) const {
    const auto off = [&](float pixels) { return std::remainder(pixels / pitch - 0.5F, 1.0F); };
    return std::hypot(off(point.x - origin.x), off(point.y - origin.y)) < 0.42F;
  }
  [[nodiscard]] std::optional<int> cell_at(ImVec2 point) const {
    return shape.cell_at({cvFloor((point.y - origin.y) / pitch), cvFloor((point.x - origin.x) / pitch)});
  }
};

}  // namespace lens::ui
