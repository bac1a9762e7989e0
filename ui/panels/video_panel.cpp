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
    target->PathStroke(palette().accent, ImDrawFlags_Closed, dp(3));
  }
}

void mark_grid_on_board(const Session& session, const Placement& placement) {
  const std::vector<GridView>& grids = session.view()->snapshot.grids;
  for (const GridView& grid : grids) {
    if (grids.size() < 2 || session.board() == nullptr || grid.page_id != session.board()->grid.page_id)
      continue;
    ImDrawList* target = ImGui::GetWindowDrawList();
    ImVec2 top(INFINITY, INFINITY);
    for (const cv::Point2f corner : grid.lines.mesh.corners()) {
      const ImVec2 point = placement.to_window(corner);
      target->PathLineTo(point);
      top = {std::min(top.x, point.x), std::min(top.y, point.y)};
    }
    target->PathStroke(palette().accent, ImDrawFlags_Closed, dp(4));
    constexpr const char* kTag = "On the board";
    const ImVec2 size = ImGui::CalcTextSize(kTag);
    target->AddRectFilled({top.x - dp(2), top.y - size.y - dp(4)}, {top.x + size.x + dp(10), top.y},
                          palette().accent, dp(4));
    target->AddText({top.x + dp(4), top.y - size.y - dp(2)}, palette().on_accent, kTag);
  }
}

void draw_corners(GridPlacement& grid, const Placement& placement) {
  ImDrawList* target = ImGui::GetWindowDrawList();
  const GridMesh mesh = GridMesh::between(grid.corners, grid.size);
  for (int line = 0; line <= grid.size && mesh.is_plausible(); ++line) {
    target->AddLine(placement.to_window(mesh.crossing(line, 0)),
                    placement.to_window(mesh.crossing(line, grid.size)), palette().accent, dp(1.5F));
    target->AddLine(placement.to_window(mesh.crossing(0, line)),
                    placement.to_window(mesh.crossing(grid.size, line)), palette().accent, dp(1.5F));
  }
  for (int corner = 0; corner < 4; ++corner) {
    const ImVec2 point = placement.to_window(grid.corners[corner]);
    const float radius = dp(corner == grid.held ? 15 : 10);
    target->AddCircle(point, radius, IM_COL32_BLACK, 0, dp(6));
    target->AddCircle(point, radius, IM_COL32(255, 196, 84, 255), 0, dp(3));
  }
}

// A click selects a cell, a drag moves a corner or the picture, and the wheel zooms.
void follow_mouse(Session& session, const Placement& placement) {
  const ImGuiIO& input = ImGui::GetIO();
  const cv::Rect2f& area = placement.area;
  if (ImGui::IsItemHovered() && input.MouseWheel != 0 && session.can_zoom()) {
    session.viewport().zoom_by(
        std::pow(1.25F, input.MouseWheel),
        cv::Point2f((input.MousePos.x - area.x) / area.width, (input.MousePos.y - area.y) / area.height));
  }
  if (std::optional<GridPlacement>& grid = session.placement()) {
    if (ImGui::IsItemActivated()) grid->hold_nearest(placement.to_frame(input.MousePos));
    if (ImGui::IsItemActive()) grid->corners[grid->held] = placement.to_frame(input.MousePos);
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    session.viewport().pan_by({-input.MouseDelta.x / area.width, -input.MouseDelta.y / area.height});
  } else if (ImGui::IsItemDeactivated() && input.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] <
                                               input.MouseDragThreshold * input.MouseDragThreshold) {
    if (session.switches().home) return session.activate(Home::Item::kCamera);
    if (session.is_playing()) return session.perform(Action::kPlay);
    select_clicked_cell(session, placement);
  }
}

void draw_lessons(const std::vector<std::string_view>& lessons, const cv::Rect2f& area) {
  float bottom = area.br().y;
  for (auto lesson = lessons.rbegin(); lesson != lessons.rend(); ++lesson) {
    const char* const end = lesson->data() + lesson->size();
    const float wrap = area.width - dp(20);
    const ImVec2 size = ImGui::CalcTextSize(lesson->data(), end, false, wrap);
    const ImVec2 corner(std::round(area.br().x - size.x - dp(20)), std::round(bottom - size.y - dp(6)));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {area.br().x, bottom}, palette().floating);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x + dp(10), corner.y + dp(3)}, palette().text,
                                        lesson->data(), end, wrap);
    bottom = corner.y;
  }
}

}  // namespace

cv::Rect2f draw_video_panel(Session& session, GlPainter& painter, const cv::Rect2f& area) {
  const LiveView* view = session.view();
  if (view == nullptr) return {};
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  begin_fixed_window(
      "video", area,
      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  const cv::Size frame = view->snapshot.frame.grey.size();
  const Placement placement{session.viewport().place(frame, area), frame, view->list.flipped};
  ImGui::InvisibleButton("picture", {area.width, area.height});
  painter.add_shapes(view->list, frame, placement.area, *ImGui::GetWindowDrawList());
  if (!session.is_playing()) {
    mark_grid_on_board(session, placement);
    outline_selected_cell(session, placement);
    draw_lessons(view->list.lessons, area);
  }
  if (session.placement()) draw_corners(*session.placement(), placement);
  // The last frame of a source that has failed must not pass for a live one.
  const CaptureState& state = session.capture_state();
  if (!state.has_picture || (!state.error.empty() && !state.paused))
    ImGui::GetWindowDrawList()->AddRectFilled({area.x, area.y}, {area.br().x, area.br().y},
                                              IM_COL32(9, 11, 15, 200));
  follow_mouse(session, placement);
  ImGui::End();
  return placement.area;
}

}  // namespace lens::ui
