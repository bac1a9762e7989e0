#include "ui/panels/board_pen.hpp"

namespace lens::ui {

void BoardPen::follow_mouse(CellEditor& editor, const BoardPlace& place) {
  constexpr float kReach = 0.4F;  // in cells
  if (!ImGui::IsItemActive()) return;
  const ImVec2 mouse = ImGui::GetMousePos();
  const cv::Point2f at = cv::Point2f(mouse.x - place.origin.x, mouse.y - place.origin.y) / place.pitch;
  if (ImGui::IsItemActivated()) is_border_ = !place.is_near_a_middle(mouse);
  const cv::Point2f node = is_border_ ? at : at - cv::Point2f(0.5F, 0.5F);
  const cv::Point nearest = node;
  if (ImGui::IsItemActivated()) {
    last_ = nearest;
    has_drawn_ = false;
  }
  if (cv::norm(node - cv::Point2f(nearest)) > kReach) return;
  // A quick drag may pass over several.
  while (last_ != nearest) {
    cv::Point step(std::clamp(nearest.x - last_.x, -1, 1), std::clamp(nearest.y - last_.y, -1, 1));
    if (is_border_ && step.x != 0) step.y = 0;
    const cv::Point next = last_ + step;
    const cv::Point after(std::min(last_.x, next.x), std::min(last_.y, next.y));
    const cv::Point from = is_border_ ? after - cv::Point(std::abs(step.y), std::abs(step.x)) : last_;
    const cv::Point to = is_border_ ? after : next;
    const std::optional<Cell> first = place.shape.cell_at({from.y, from.x});
    const std::optional<Cell> second = place.shape.cell_at({to.y, to.x});
    if (first && second) editor.draw_stroke(*first, *second, is_border_, std::exchange(has_drawn_, true));
    last_ = next;
  }
}

void draw_pen_strokes(const Corrections& corrections, const BoardPlace& place) {
  const float width = 0.09F * place.pitch;
  ImDrawList* target = ImGui::GetWindowDrawList();
  for (const auto& [cell, jotting] : corrections.jottings) {
    for (std::size_t bit = 0; bit < kPenStrokes.size(); ++bit) {
      if ((jotting.pen >> bit & 1U) == 0) continue;
      const auto [step, is_border] = kPenStrokes[bit];
      const cv::Point at = place.square_of(cell);
      const float shift = is_border ? 0 : place.pitch / 2;
      const ImVec2 from = is_border ? place.corner(at.x + 1, at.y + 1) : place.corner(at.x, at.y, shift);
      const ImVec2 to = place.corner(at.x + step.column, at.y + step.row, shift);
      // A line lets the digits show through.
      target->AddLine(from, to, is_border ? IM_COL32(214, 60, 120, 255) : IM_COL32(214, 60, 120, 150), width);
    }
  }
}

}  // namespace lens::ui
