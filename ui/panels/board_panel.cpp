#include "ui/panels/board_panel.hpp"

#include <fmt/format.h>

#include "ui/panels/board_menus.hpp"
#include "ui/panels/clue_tools.hpp"
#include "ui/panels/number_pad.hpp"
#include "ui/panels/rules_panel.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void draw_heading(Session& session, const Fonts& fonts) {
  const KeptPage* page = session.board();
  const bool can_undo = page != nullptr && session.editor().can_undo() && !session.is_playing();
  const float button = dp(16) + 2 * ImGui::GetStyle().FramePadding.x;
  const std::string timer = session.timer_text().empty() ? icons::kTimer : session.timer_text();
  const float timer_width =
      session.is_playing() ? ImGui::CalcTextSize(timer.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x : 0;
  const bool has_original = session.is_playing() && session.has_original();
  const float buttons = (can_undo || has_original ? 2 * button : button) + timer_width;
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
  if (has_original) {
    if (tool_button(fmt::format("{}###original", icons::kPicture), tooltip_of(Action::kOriginal),
                    session.shows_original()))
      session.perform(Action::kOriginal);
    ImGui::SameLine(0, 0);
  }
  if (session.is_playing()) {
    if (tool_button(timer + "###timer", tooltip_of(Action::kPause), session.switches().paused))
      session.perform(Action::kPause);
    ImGui::SameLine(0, 0);
  }
  draw_share_menu(session);
}

void draw_layout_tool(CellEditor& editor) {
  paragraph(editor.tool() == CellEditor::Tool::kRegion
                ? "Drag from a region over the cells that belong to it. Delete starts a missing region."
                : "Drag from a cage over its cells, then type its sum. Delete splits a cell off.",
            palette().soft_text);
  if (main_button("Done", "Or press Esc", ImGui::GetContentRegionAvail().x)) editor.finish();
}

void draw_welcome(Session& session) {
  paragraph(
      "Hold a sudoku up to the camera, or paste one as a picture, text or link. It stays here after you "
      "lower the book.",
      palette().muted);
  if (pad_button("Choose a puzzle", tooltip_of(Action::kHome), {-1, 0})) session.perform(Action::kHome);
}

// Nothing if there is nothing to forget.
void draw_forget_button(Session& session, std::size_t count, std::string_view noun,
                        const std::function<void()>& forget) {
  const std::string label = fmt::format("Forget {0} {1}{2}###{1}", count, noun, count == 1 ? "" : "s");
  if (count == 0 || !ImGui::Button(label.c_str(), {-1, 0})) return;
  session.notices().attempt([&] {
    forget();
    session.notices().show(fmt::format("The {}s are forgotten", noun));
  });
}

}  // namespace

// False if the page has no photo.
bool BoardPanel::draw_cell_photo(Session& session, int cell) {
  constexpr int kPhotoPx = 192;
  const std::shared_ptr<const KeptPage>& page = session.view()->board;
  const PagePhoto photo = session.shelf().photo_saved_with(page->grid.page_id);
  if (session.editor().page_id() != page->grid.page_id ||
      (page->grid.reading->stated && photo.pixels.empty()))
    return false;
  if (std::exchange(cell_pictured_, {page, cell}) != std::pair(page, cell)) {
    const Shape& shape = session.editor().layout().shape;
    const cv::Point square(shape.place_of(cell).column, shape.place_of(cell).row);
    const cv::Mat saved = photo.pixels.empty() ? cv::Mat() : photo.grid(shape.extent());
    const int saved_px = saved.cols / shape.extent();
    cell_photo_.upload(page->grid.reading->stated ? saved({square * saved_px, cv::Size(saved_px, saved_px)})
                                                  : photo_of(*page, {square, cv::Size(1, 1)}, kPhotoPx),
                       Texture::Channels::kRgb);
  }
  const float side = std::round(std::clamp(0.4F * ImGui::GetContentRegionAvail().x, dp(64), dp(120)));
  ImGui::Image(cell_photo_.imgui_id(), {side, side});
  return true;
}

void BoardPanel::draw_cell_tools(Session& session, int cell) {
  CellEditor& editor = session.editor();
  const Layout layout = editor.layout();
  const bool is_given = editor.tool() == CellEditor::Tool::kGiven;
  if (is_given || !session.is_playing()) {
    if (draw_cell_photo(session, cell)) ImGui::SameLine();
    paragraph(fmt::format("{}: type {}, {} to {}, or Delete for nothing.", layout.shape.name_of(cell),
                          is_given ? "what is printed there" : "your digit", label_of(1, layout.alphabet),
                          label_of(layout.size(), layout.alphabet)),
              palette().soft_text);
  }
  if (!session.is_playing()) {
    if (tool_button("My digit", "Type your own digit  (Tab)", !is_given))
      editor.set_tool(CellEditor::Tool::kEntry);
    ImGui::SameLine(0, dp(2));
    if (tool_button("Correct the print", "Type the puzzle's own digit, where it was misread  (Tab)",
                    is_given))
      editor.set_tool(CellEditor::Tool::kGiven);
  }
  if (session.is_playing() && session.settings().combinations) {
    if (const std::string sets = editor.aids().combinations_at(cell, editor.document().digits());
        !sets.empty()) {
      paragraph(sets, palette().accent);
      name_last_widget("combinations");
    }
  }
  const Tutor& tutor = session.tutor();
  if (!session.is_playing() && tutor.can_reveal(cell) &&
      pad_button(tutor.is_revealed(cell) ? "Hide this cell" : "Reveal this cell", tooltip_of(Action::kReveal),
                 {-1, 0}))
    session.perform(Action::kReveal);
}

void BoardPanel::draw_explanation(Session& session) {
  const KeptPage* page = session.board();
  if (page == nullptr) return draw_welcome(session);
  const PageReading& reading = *page->grid.reading;
  CellEditor& editor = session.editor();
  if (editor.tool() == CellEditor::Tool::kClue) return draw_clue_tools(session);
  const std::optional<Question> question = session.question();
  if (question) draw_guess_question(session, *question);
  if (editor.edits_layout()) return draw_layout_tool(editor);
  if (editor.selection()) draw_cell_tools(session, *editor.selection());
  rules_menu_.draw(session);
  const std::optional<Difficulty>& difficulty = page->grid.coaching.difficulty;
  if (reading.verdict.is_setters_word)
    paragraph("The solution is the setter's own, from the link.", palette().soft_text);
  if (reading.verdict.is_worked_out())
    paragraph(fmt::format("Difficulty: {}", difficulty ? difficulty_text(*difficulty) : "being rated"));
  if (session.is_playing()) return;  // the bar has the reason
  if (!reading.solved()) paragraph(question ? question->detail : reading.reason, palette().warning);
  if (!editor.selection())
    paragraph("Click a cell to fill it in or correct it, or press P to play.", palette().muted);
}

void BoardPanel::draw_large_board(Session& session, const cv::Rect2f& area) {
  const float side = std::min(area.width, area.height) - dp(12);
  begin_fixed_window(
      "large board", area,
      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  if (session.switches().paused) {
    ImGui::SetCursorPos({(area.width - side) / 2, (area.height - side) / 2});
    if (pad_button(fmt::format("{}  Paused###paused", icons::kPlay), "", {side, side}))
      session.perform(Action::kPause);
  } else {
    ImGui::SetCursorPosY((area.height - side) / 2);
    board_.draw(session, side);
  }
  ImGui::End();
}

void BoardPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(14), dp(4)});
  begin_fixed_window("board", area);
  ImGui::PopStyleVar();
  const float width = area.width - dp(28);
  draw_heading(session, fonts);
  if (session.switches().paused) return ImGui::End();
  const bool shows_photo =
      session.editor().selection() && session.editor().tool() == CellEditor::Tool::kGiven;
  if (!session.is_playing()) {
    board_.draw(session, std::clamp(area.height - dp(session.editor().selection() ? 170 : 130),
                                    std::min(dp(140), width), width));
  } else if (!session.editor().edits_layout() && session.editor().has_page()) {
    draw_number_pad(session, fonts,
                    std::clamp(std::min(area.height - dp(shows_photo ? 184 : 52), 0.48F * area.height),
                               dp(150), std::max(dp(150), 0.85F * width)));
  }
  draw_explanation(session);
  if (session.board() != nullptr)
    draw_rules_panel(*session.board()->grid.reading, session.shows_original(), fonts);

  const std::size_t learned = session.lessons().count();
  const std::size_t confirmed = session.confirmed_sentences().count();
  const float footer = (learned > 0 ? ImGui::GetFrameHeightWithSpacing() : 0) +
                       (confirmed > 0 ? ImGui::GetFrameHeightWithSpacing() : 0);
  const bool has_photo = session.board() != nullptr && !session.board()->grid.reading->stated;
  const float picture_side = std::min(width, ImGui::GetContentRegionAvail().y - footer - dp(12));
  if (has_photo && !session.is_playing() && picture_side > dp(110)) draw_picture(session, picture_side);
  draw_forget_button(session, learned, "learned digit", [&] { session.lessons().forget(); });
  draw_forget_button(session, confirmed, "confirmed sentence",
                     [&] { session.confirmed_sentences().forget(); });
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
  ImGui::GetWindowDrawList()->AddImage(picture_.imgui_id(), corner, {corner.x + side, corner.y + side});
  ImGui::Dummy({side, side});
}

}  // namespace lens::ui
