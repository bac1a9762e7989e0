#include "ui/panels/board_panel.hpp"

#include <fmt/format.h>

#include "ui/panels/board_menus.hpp"
#include "ui/panels/clue_tools.hpp"
#include "ui/panels/rules_panel.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void draw_heading(Session& session, const Fonts& fonts) {
  const KeptPage* page = session.board();
  const bool can_undo = page != nullptr && session.editor().can_undo();
  const float button = dp(16) + 2 * ImGui::GetStyle().FramePadding.x;
  const float buttons = can_undo ? 2 * button : button;
  if (page == nullptr) {
    ImGui::AlignTextToFramePadding();
    heading("No puzzle yet", fonts);
  } else {
    draw_kind_menu(session, ImGui::GetContentRegionAvail().x - buttons);
  }
  ImGui::SameLine(ImGui::GetContentRegionMax().x - buttons);
  if (can_undo) {
    if (tool_button(icons::kUndo, tooltip_of(Action::kUndo))) session.perform(Action::kUndo);
    ImGui::SameLine(0, 0);
  }
  draw_share_menu(session);
}

void draw_layout_tool(CellEditor& editor) {
  paragraph(editor.tool() == CellEditor::Tool::kRegion
                ? "Drag from a region over the cells that belong to it. Delete starts a missing region."
                : "Drag from a cage over its cells, then type its sum. Delete splits a cell off.",
            colours::kSoftText);
  if (main_button("Done", "Or press Esc", ImGui::GetContentRegionAvail().x)) editor.finish();
}

void draw_cell_tools(Session& session, int cell) {
  CellEditor& editor = session.editor();
  const Layout layout = editor.layout();
  const bool is_given = editor.tool() == CellEditor::Tool::kGiven;
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(layout.shape.name_of(cell).c_str());
  ImGui::SameLine();
  if (tool_button("Printed", "Type the puzzle's own digit  (Tab)", is_given))
    editor.set_tool(CellEditor::Tool::kGiven);
  ImGui::SameLine(0, dp(2));
  if (tool_button("Written", "Type the player's digit  (Tab)", !is_given))
    editor.set_tool(CellEditor::Tool::kEntry);
  paragraph(fmt::format("Type what is {} there, {} to {}, or Delete for nothing. Esc when done.",
                        is_given ? "printed" : "written", label_of(1, layout.alphabet),
                        label_of(layout.size(), layout.alphabet)),
            colours::kMuted);
  const Tutor& tutor = session.tutor();
  if (tutor.can_reveal(cell) &&
      ImGui::Button(tutor.is_revealed(cell) ? "Hide this cell" : "Reveal this cell", {-1, 0}))
    session.perform(Action::kReveal);
}

void draw_explanation(Session& session) {
  const KeptPage* page = session.board();
  if (page == nullptr) {
    return paragraph(
        "Hold a sudoku up to the camera, or paste one as text or a link. It stays here after you lower the "
        "book.",
        colours::kMuted);
  }
  const PageReading& reading = *page->grid.reading;
  const std::optional<Difficulty>& difficulty = page->grid.coaching.difficulty;
  if (reading.solved()) {
    paragraph(fmt::format("Difficulty: {}", difficulty ? difficulty_text(*difficulty) : "being rated"));
  } else {
    paragraph(reading.reason, colours::kWarning);
  }
  CellEditor& editor = session.editor();
  if (editor.tool() == CellEditor::Tool::kClue) return draw_clue_tools(session);
  draw_guess_question(session, reading.verdict);
  if (editor.edits_layout()) return draw_layout_tool(editor);
  if (editor.selection()) return draw_cell_tools(session, *editor.selection());
  const bool can_reveal = reading.solved() && session.tutor().mode() != Mode::kSolution;
  paragraph(can_reveal ? "Click a cell to correct or reveal it." : "Click a cell to correct it.",
            colours::kMuted);
}

}  // namespace

void BoardPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(14), dp(4)});
  begin_fixed_window("board", area);
  ImGui::PopStyleVar();
  const float width = area.width - dp(28);
  draw_heading(session, fonts);
  board_.draw(session, std::clamp(area.height - dp(130), dp(140), width));
  draw_explanation(session);
  if (session.board() != nullptr) draw_rules_panel(*session.board()->grid.reading, fonts);

  const std::size_t learned = session.lessons().count();
  const float footer = learned > 0 ? ImGui::GetFrameHeightWithSpacing() : 0;
  const bool has_photo = session.board() != nullptr && !session.board()->grid.reading->stated;
  const float picture_side = std::min(width, ImGui::GetContentRegionAvail().y - footer - dp(12));
  if (has_photo && picture_side > dp(110)) draw_picture(session, picture_side);
  if (learned > 0 &&
      ImGui::Button(
          fmt::format("Forget {} learned digit{}###forget", learned, learned == 1 ? "" : "s").c_str(),
          {-1, 0})) {
    session.notices().attempt([&] {
      session.lessons().forget();
      session.notices().show("The learned digits are forgotten");
    });
  }
  ImGui::End();
}

void BoardPanel::draw_picture(const Session& session, float side) {
  const std::shared_ptr<const KeptPage>& page = session.view()->board;
  const Disclosure& disclosure = session.tutor().disclosure();
  const int side_px = cvRound(side * ImGui::GetIO().DisplayFramebufferScale.x);
  if (page != pictured_ || disclosure != pictured_disclosure_ || side_px != picture_px_) {
    picture_.upload(annotated_picture(*page, disclosure, side_px, painter_), Texture::Channels::kRgb);
    pictured_ = page;
    pictured_disclosure_ = disclosure;
    picture_px_ = side_px;
  }
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const ImVec2 corner(std::round(cursor.x + (ImGui::GetContentRegionAvail().x - side) / 2), cursor.y);
  ImGui::GetWindowDrawList()->AddImageRounded(picture_.imgui_id(), corner, {corner.x + side, corner.y + side},
                                              {0, 0}, {1, 1}, IM_COL32_WHITE, dp(8));
  ImGui::Dummy({side, side});
}

}  // namespace lens::ui
