#include "ui/panels/video_panel.hpp"

#include "overlay/surface.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

// Between the frame's pixels and the window's coordinates.
struct Placement {
  cv::Rect2f area;
  cv::Size2f frame;
  bool flipped = false;

  [[nodiscard]] ImVec2 to_window(cv::Point2f point) const {
    const float x = (point.x + 0.5F) / frame.width;
    return {area.x + (flipped ? 1 - x : x) * area.width,
            area.y + (point.y + 0.5F) / frame.height * area.height};
  }
  [[nodiscard]] cv::Point2f to_frame(ImVec2 point) const {
    const float x = (point.x - area.x) / area.width;
    return {(flipped ? 1 - x : x) * frame.width - 0.5F,
            (point.y - area.y) / area.height * frame.height - 0.5F};
  }
};

void select_clicked_cell(Session& session, const Placement& placement) {
  const cv::Point2f click = placement.to_frame(ImGui::GetMousePos());
  session.editor().finish();
  for (const GridView& grid : session.view()->snapshot.grids) {
    const GridMesh& mesh = grid.lines.mesh;
    if (!grid.reading || !mesh.contains(click)) continue;
    const cv::Point2f page = mesh.to_page(click);
    if (const std::optional<Cell> cell =
            grid.reading->layout().shape.cell_at({cvFloor(page.y), cvFloor(page.x)}))
      session.select(grid, *cell);
  }
}

void outline_selected_cell(Session& session, const Placement& placement) {
  const std::optional<int> selection = session.editor().selection();
  for (const GridView& grid : session.view()->snapshot.grids) {
    if (!selection || !grid.reading || grid.page_id != session.editor().page_id()) continue;
    ImDrawList* target = ImGui::GetWindowDrawList();
    for (const cv::Point2f corner :
         grid.lines.mesh.cell_quad(grid.reading->layout().shape.square_of(*selection)))
      target->PathLineTo(placement.to_window(corner));
    target->PathStroke(colours::kAccent, ImDrawFlags_Closed, dp(3));
  }
}

// A rounded label with a coloured dot. `top` is the middle of its upper edge. Returns its height.
float draw_pill(const std::string& text, ImU32 dot, ImVec2 top, float max_width) {
  const ImVec2 padding(dp(14), dp(8));
  const float indent = dp(18);
  const float wrap = max_width - 2 * padding.x - indent;
  const ImVec2 text_size = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap);
  const ImVec2 size(text_size.x + 2 * padding.x + indent, text_size.y + 2 * padding.y);
  const ImVec2 corner(std::round(top.x - size.x / 2), std::round(top.y));
  ImDrawList* target = ImGui::GetWindowDrawList();
  target->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, colours::kFloating,
                        padding.y + ImGui::GetFontSize() / 2);
  target->AddCircleFilled({corner.x + padding.x + dp(5), corner.y + padding.y + ImGui::GetFontSize() / 2},
                          dp(4.5F), dot);
  target->AddText(nullptr, 0, {corner.x + padding.x + indent, corner.y + padding.y}, colours::kText,
                  text.c_str(), nullptr, wrap);
  return size.y;
}

void draw_notices(const Session& session, const cv::Rect2f& area) {
  const float margin = dp(14);
  const float width = area.width - 2 * margin;
  const ImVec2 top(area.x + area.width / 2, area.y + margin);
  std::string badge = session.sources().demo_badge();
  if (session.capture_state().paused) badge += badge.empty() ? "Frozen" : ", frozen";
  const float below = badge.empty() ? 0 : draw_pill(badge, colours::kWarning, top, width) + dp(8);
  if (const auto& notice = session.notice()) {
    draw_pill(notice->text, notice->is_error ? colours::kBad : colours::kAccent, {top.x, top.y + below},
              width);
  }
}

}  // namespace

cv::Rect2f fit_frame(cv::Size frame, const cv::Rect2f& area) {
  const cv::Size2f whole = frame;
  const cv::Size2f size = whole * std::min(area.width / whole.width, area.height / whole.height);
  return {area.tl() + cv::Point2f(area.size() - size) / 2, size};
}

void draw_video_panel(Session& session, GlPainter& painter, const cv::Rect2f& area) {
  begin_fixed_window("video", area, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
  if (const LiveView* view = session.view()) {
    const cv::Size frame = view->snapshot.frame.grey.size();
    const Placement placement{fit_frame(frame, area), frame, view->list.flipped};
    painter.add_shapes(view->list, frame, placement.area, *ImGui::GetWindowDrawList());
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      select_clicked_cell(session, placement);
    outline_selected_cell(session, placement);
    // The last frame of a source that has failed must not pass for a live one.
    const CaptureState& state = session.capture_state();
    if (!state.has_picture || (!state.error.empty() && !state.paused)) {
      ImGui::GetBackgroundDrawList()->AddRectFilled({area.x, area.y}, {area.br().x, area.br().y},
                                                    IM_COL32(9, 11, 15, 200));
    }
  }
  draw_notices(session, area);
  ImGui::End();
}

}  // namespace lens::ui
