#include "ui/panels/board_view.hpp"

#include "overlay/board_picture.hpp"
#include "ui/model/layout_edits.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

constexpr ImU32 kSelection = IM_COL32(30, 116, 240, 255);
constexpr ImU32 kSelectedPart = IM_COL32(24, 96, 206, 56);
constexpr ImU32 kSelectedRim = IM_COL32(24, 96, 206, 130);

void draw_empty_board(const BoardPlace& place) {
  for (int line = 1; line < place.shape.extent(); ++line) {
    const float width = std::round(dp(line % 3 == 0 ? 2 : 1));
    ImDrawList* target = ImGui::GetWindowDrawList();
    target->AddLine(place.corner(line, 0), place.corner(line, place.shape.extent()), palette().hovered,
                    width);
    target->AddLine(place.corner(0, line), place.corner(place.shape.extent(), line), palette().hovered,
                    width);
  }
}

// With a frame, which no clue or colour can be taken for.
void mark_matching_digits(const CellEditor& editor, const BoardPlace& place) {
  const Board digits = editor.document().digits();
  for (Cell cell = 0; cell < std::ssize(digits) && editor.selected().size() == 1; ++cell) {
    if (digits[cell] == 0 || digits[cell] != digits[*editor.selection()] || cell == editor.selection())
      continue;
    const cv::Point at = place.square_of(cell);
    const float inset = std::round(0.1F * place.pitch);
    ImDrawList* target = ImGui::GetWindowDrawList();
    target->AddRectFilled(place.corner(at.x, at.y, inset), place.corner(at.x + 1, at.y + 1, -inset),
                          kSelectedPart, 2 * inset);
    target->AddRect(place.corner(at.x, at.y, inset), place.corner(at.x + 1, at.y + 1, -inset), kSelectedRim,
                    2 * inset);
  }
}

// Along the sides that no two selected cells share, astride the lines, where it covers no sum.
void outline_selection(const CellEditor& editor, const BoardPlace& place) {
  const float reach = std::max(dp(1.5F), 0.04F * place.pitch);
  for (const Cell cell : editor.selected()) {
    const cv::Point at = place.square_of(cell);
    if (editor.selected().size() > 1)
      ImGui::GetWindowDrawList()->AddRectFilled(place.corner(at.x, at.y), place.corner(at.x + 1, at.y + 1),
                                                IM_COL32(24, 96, 206, 24));
    for (const Place step : {Place{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
      if (editor.selected().contains(place.shape.cell_at(place.shape.place_of(cell) + step).value_or(-1)))
        continue;
      const cv::Point from = at + cv::Point(std::max(step.column, 0), std::max(step.row, 0));
      ImGui::GetWindowDrawList()->AddRectFilled(
          place.corner(from.x, from.y, -reach),
          place.corner(from.x + std::abs(step.row), from.y + std::abs(step.column), reach), kSelection,
          reach);
    }
  }
}

void shade_seen_cells(CellEditor& editor, const BoardPlace& place) {
  for (const Cell cell : editor.aids().cells_seen_by(editor.selected())) {
    const cv::Point at = place.square_of(cell);
    ImGui::GetWindowDrawList()->AddRectFilled(place.corner(at.x, at.y), place.corner(at.x + 1, at.y + 1),
                                              IM_COL32(24, 96, 206, 30));
  }
}

void draw_selection(CellEditor& editor, const Layout& layout, const BoardPlace& place) {
  const int selected = *editor.selection();
  ImDrawList* target = ImGui::GetWindowDrawList();
  const Rule* cage = cage_of(layout, selected);
  for (int cell = 0; editor.edits_layout() && cell < layout.cell_count(); ++cell) {
    const bool belongs = editor.tool() == CellEditor::Tool::kClue
                             ? editor.draft() && std::ranges::count(editor.draft()->rule().cells, cell) > 0
                         : editor.tool() == CellEditor::Tool::kRegion
                             ? layout.shape.regions()[cell] == layout.shape.regions()[selected]
                             : cage != nullptr && cage == cage_of(layout, cell);
    const cv::Point at = place.square_of(cell);
    if (belongs)
      target->AddRectFilled(place.corner(at.x, at.y), place.corner(at.x + 1, at.y + 1), kSelectedPart);
  }
  if (!editor.edits_layout()) mark_matching_digits(editor, place);
  outline_selection(editor, place);
}

}  // namespace

const cv::Mat& BoardView::original_of(Session& session, int cell_px) {
  const KeptPage& page = *session.board();
  const PageReading& reading = *page.grid.reading;
  const std::tuple key(page.grid.page_id, page.sharpness, margin_for(reading), cell_px);
  if (std::exchange(original_key_, key) == key) return original_;
  return original_ = reading.stated ? to_play_on(session.shelf().photo_saved_with(page.grid.page_id),
                                                 reading.layout().shape.extent(), cell_px)
                                    : to_play_on(page, cell_px);
}

void BoardView::draw(Session& session, float side) {
  const KeptPage* page = session.board();
  CellEditor& editor = session.editor();
  const bool is_edited = page != nullptr && editor.page_id() == page->grid.page_id;
  const Layout layout = is_edited         ? editor.layout()
                        : page != nullptr ? puzzle_to_show(*page->grid.reading).layout
                                          : Layout();

  const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
  const auto cells = static_cast<float>(layout.shape.extent());
  const bool shows_original = session.shows_original();
  const float margin_cells =
      page == nullptr   ? 0
      : !shows_original ? margin_needed(marks_to_draw(*page->grid.reading, layout), layout.shape)
                        : static_cast<float>(page->grid.reading->stated
                                                 ? session.shelf().photo_saved_with(page->grid.page_id).margin
                                                 : margin_for(*page->grid.reading));
  const int cell_px = cvFloor((side - dp(10)) * scale / (cells + 2 * margin_cells));
  const int margin_px = cvRound(dp(5) * scale + margin_cells * static_cast<float>(cell_px));
  const float rim = static_cast<float>(margin_px) / scale;
  const float extent = cells * static_cast<float>(cell_px) / scale;
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x;
  const BoardPlace place{{std::round(cursor.x + (room - extent) / 2), std::round(cursor.y + rim)},
                         static_cast<float>(cell_px) / scale,
                         layout.shape};
  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);  // it has keys of its own
  ImGui::InvisibleButton("board", {room, extent + 2 * rim});
  ImGui::PopItemFlag();
  ImDrawList* target = ImGui::GetWindowDrawList();
  const ImVec2 first = place.corner(0, 0, -rim);
  const ImVec2 last = place.corner(place.shape.extent(), place.shape.extent(), rim);
  name_area(session.is_playing() ? "large board" : "board", {place.origin.x, place.origin.y, extent, extent});
  if (page == nullptr) {
    target->AddRectFilled(first, last, palette().raised, dp(8));
    return draw_empty_board(place);
  }
  if (shows_original) name_area("original picture", {first.x, first.y, last.x - first.x, last.y - first.y});
  const bool has_pen = is_edited && editor.tool() == CellEditor::Tool::kPen;
  if (has_pen) pen_.follow_mouse(editor, place);
  if (const std::optional<int> cell = place.cell_at(ImGui::GetMousePos())) {
    const ImGuiIO& input = ImGui::GetIO();
    if (ImGui::IsItemClicked()) {
      const bool toggles = is_edited && (input.KeyCtrl || input.KeyShift);
      is_adding_ = !toggles || !editor.selected().contains(*cell);
      if (toggles) editor.toggle_selected(*cell);
      if (!toggles) session.select(page->grid, *cell);
      if (!toggles && session.is_playing() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor.select_matching();
    }
    // A diagonal drag passes the corners of other cells.
    const bool is_passing = editor.tool() != CellEditor::Tool::kRegion &&
                            editor.tool() != CellEditor::Tool::kCage &&
                            !place.is_near_a_middle(ImGui::GetMousePos());
    if (ImGui::IsItemActive() && is_edited && is_adding_ && !is_passing && !has_pen)
      session.edit([&](CellEditor& edited) { edited.drag_to(*cell); });
  }
  const PageReading& reading = *page->grid.reading;
  const cv::Mat original = shows_original ? original_of(session, cell_px) : cv::Mat();
  Subject subject{page->grid.reading,
                  page->grid.coaching,
                  {layout, is_edited ? editor.document().puzzle().givens : reading.givens()},
                  is_edited ? editor.document().play() : Play{reading.entries.values},
                  session.tutor().disclosure(),
                  cell_px,
                  original.data};
  if (subject != pictured_) {
    picture_.upload(board_picture(reading, subject.puzzle, subject.play, session.tutor().guidance(), cell_px,
                                  margin_px, painter_, original)
                        .pixels,
                    Texture::Channels::kRgb);
    pictured_ = std::move(subject);
  }
  target->AddImage(picture_.imgui_id(), first, last);
  if (!is_edited) return;
  if (session.settings().shade_seen && session.is_playing() && !editor.edits_layout())
    shade_seen_cells(editor, place);
  draw_pen_strokes(editor.document().corrections(), place);
  if (editor.selection()) draw_selection(editor, layout, place);
}

}  // namespace lens::ui
