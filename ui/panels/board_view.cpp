#include "ui/panels/board_view.hpp"

#include "overlay/board_picture.hpp"
#include "ui/model/layout_edits.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {
namespace {

constexpr ImU32 kSelection = IM_COL32(24, 96, 206, 255);
constexpr ImU32 kSelectedPart = IM_COL32(24, 96, 206, 56);

constexpr int kMarginPx = 3;  // around the picture, for the outer half of its border

// Where the board lies in the window.
struct BoardPlace {
  ImVec2 origin;
  float pitch = 0;
  int size = 0;

  [[nodiscard]] ImVec2 corner(int x, int y, float shift = 0) const {
    return {origin.x + pitch * static_cast<float>(x) + shift,
            origin.y + pitch * static_cast<float>(y) + shift};
  }
  [[nodiscard]] std::optional<int> cell_at(ImVec2 point) const {
    const cv::Point place(cvFloor((point.x - origin.x) / pitch), cvFloor((point.y - origin.y) / pitch));
    return cv::Rect(0, 0, size, size).contains(place) ? std::optional(place.y * size + place.x)
                                                      : std::nullopt;
  }
};

void draw_empty_board(const BoardPlace& place) {
  for (int line = 1; line < place.size; ++line) {
    const float width = std::round(dp(line % 3 == 0 ? 2 : 1));
    ImDrawList* target = ImGui::GetWindowDrawList();
    target->AddLine(place.corner(line, 0), place.corner(line, place.size), colours::kHovered, width);
    target->AddLine(place.corner(0, line), place.corner(place.size, line), colours::kHovered, width);
  }
}

void draw_selection(CellEditor& editor, const Layout& layout, const BoardPlace& place) {
  const int selected = *editor.selection();
  ImDrawList* target = ImGui::GetWindowDrawList();
  const Rule* cage = cage_of(layout, selected);
  for (int cell = 0; editor.edits_layout() && cell < layout.cell_count(); ++cell) {
    const bool belongs = editor.tool() == CellEditor::Tool::kRegion
                             ? layout.shape.regions()[cell] == layout.shape.regions()[selected]
                             : cage != nullptr && cage == cage_of(layout, cell);
    const cv::Point at(cell % place.size, cell / place.size);
    if (belongs)
      target->AddRectFilled(place.corner(at.x, at.y), place.corner(at.x + 1, at.y + 1), kSelectedPart);
  }
  const cv::Point at(selected % place.size, selected / place.size);
  // Outside the cell, where it covers no sum.
  target->AddRect(place.corner(at.x, at.y, -dp(2)), place.corner(at.x + 1, at.y + 1, dp(3)), kSelection,
                  dp(3), 0, dp(2));
}

}  // namespace

void BoardView::draw(Session& session, float side) {
  const KeptPage* page = session.board();
  CellEditor& editor = session.editor();
  const bool is_edited = page != nullptr && editor.page_id() == page->grid.page_id;
  const Layout layout = is_edited         ? editor.layout()
                        : page != nullptr ? page->grid.reading->layout()
                                          : Layout();

  const float rim = dp(5);
  const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
  const int cell_px = cvFloor((side - 2 * rim) * scale / static_cast<float>(layout.size()));
  const float extent = static_cast<float>(cell_px * layout.size()) / scale;
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x;
  const BoardPlace place{{std::round(cursor.x + (room - extent) / 2), std::round(cursor.y + rim)},
                         static_cast<float>(cell_px) / scale,
                         layout.size()};
  ImGui::InvisibleButton("board", {room, extent + 2 * rim});
  ImDrawList* target = ImGui::GetWindowDrawList();
  target->AddRectFilled(place.corner(0, 0, -rim), place.corner(place.size, place.size, rim),
                        page != nullptr ? packed(kBoardPaper) : colours::kRaised, dp(8));
  if (page == nullptr) return draw_empty_board(place);

  if (const std::optional<int> cell = place.cell_at(ImGui::GetMousePos())) {
    if (ImGui::IsItemClicked()) session.select(page->grid, *cell);
    if (ImGui::IsItemActive() && is_edited) session.edit([&](CellEditor& edited) { edited.drag_to(*cell); });
  }
  if (Subject subject{page->grid.reading, page->grid.coaching, layout, session.tutor().disclosure(), cell_px};
      subject != pictured_) {
    picture_.upload(
        board_picture(*subject.reading, layout, session.tutor().guidance(), cell_px, kMarginPx, painter_)
            .pixels,
        Texture::Channels::kRgb);
    pictured_ = std::move(subject);
  }
  const float margin = kMarginPx / scale;
  target->AddImage(picture_.imgui_id(), place.corner(0, 0, -margin),
                   place.corner(place.size, place.size, margin));
  if (is_edited && editor.selection()) draw_selection(editor, layout, place);
}

}  // namespace lens::ui
