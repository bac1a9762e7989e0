#include "ui/board_panel.hpp"

#include <fmt/format.h>

#include "ui/widgets.hpp"

namespace lens::ui {
namespace {

constexpr ImU32 kPaper = IM_COL32(246, 244, 238, 255);
constexpr ImU32 kGivenInk = IM_COL32(28, 30, 36, 255);
constexpr ImU32 kSolutionInk = IM_COL32(24, 96, 206, 255);
constexpr ImU32 kThinLine = IM_COL32(200, 198, 192, 255);
constexpr ImU32 kDoubtful = IM_COL32(255, 224, 140, 255);
constexpr ImU32 kClashing = IM_COL32(255, 170, 165, 255);
constexpr ImU32 kCorrected = IM_COL32(190, 234, 206, 255);
constexpr int kSize = 9;
constexpr int kBoxSize = 3;

ImU32 shade_of(const PageReading& reading, int cell) {
  const auto holds = [&](const std::vector<int>& cells) { return std::ranges::binary_search(cells, cell); };
  if (holds(reading.verdict.conflicts)) return kClashing;
  if (reading.corrections.givens.contains(cell)) return kCorrected;
  return holds(reading.verdict.doubtful) || holds(reading.verdict.corrected) ? kDoubtful : 0;
}

void draw_digit(ImFont* font, int value, ImU32 colour, ImVec2 corner, float pitch) {
  const std::string text(1, symbol_of(value));
  const float height = 0.74F * pitch;
  const ImVec2 size = font->CalcTextSizeA(height, pitch, 0, text.c_str());
  ImGui::GetWindowDrawList()->AddText(
      font, height, {corner.x + (pitch - size.x + 1) / 2, corner.y + (pitch - size.y + 1) / 2}, colour,
      text.c_str());
}

void draw_board(Session& session, const Fonts& fonts, float side) {
  const float rim = dp(5);
  const float pitch = std::floor((side - 2 * rim) / kSize);
  const float extent = pitch * kSize;
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const ImVec2 origin(std::round(cursor.x + (ImGui::GetContentRegionAvail().x - extent) / 2),
                      std::round(cursor.y + rim));
  const auto corner_of = [&](int x, int y) {
    return ImVec2(origin.x + pitch * static_cast<float>(x), origin.y + pitch * static_cast<float>(y));
  };
  const KeptPage* page = session.board();
  ImGui::InvisibleButton("board", {ImGui::GetContentRegionAvail().x, extent + 2 * rim});
  const cv::Point pointed(cvFloor((ImGui::GetMousePos().x - origin.x) / pitch),
                          cvFloor((ImGui::GetMousePos().y - origin.y) / pitch));
  if (page != nullptr && ImGui::IsItemClicked() && cv::Rect(0, 0, kSize, kSize).contains(pointed)) {
    session.editor().select({page->grid.page_id, pointed.y * kSize + pointed.x});
  }

  ImDrawList* target = ImGui::GetWindowDrawList();
  target->AddRectFilled({origin.x - rim, origin.y - rim}, {origin.x + extent + rim, origin.y + extent + rim},
                        page != nullptr ? kPaper : colours::kRaised, dp(8));
  for (int cell = 0; page != nullptr && cell < kSize * kSize; ++cell) {
    const PageReading& reading = *page->grid.reading;
    const ImVec2 corner = corner_of(cell % kSize, cell / kSize);
    target->AddRectFilled(corner, {corner.x + pitch, corner.y + pitch}, shade_of(reading, cell));
    if (const int given = reading.verdict.givens[cell]; given != 0) {
      draw_digit(fonts.bold_digits, given, kGivenInk, corner, pitch);
    } else if (reading.solved()) {
      draw_digit(fonts.digits, reading.verdict.solution[cell], kSolutionInk, corner, pitch);
    }
  }
  for (const bool heavy : {false, true}) {
    const ImU32 colour = page == nullptr ? colours::kHovered : heavy ? kGivenInk : kThinLine;
    const float width = std::max(1.0F, std::round(dp(heavy ? 2 : 1)));
    for (int line = 1; line < kSize; ++line) {
      if ((line % kBoxSize == 0) != heavy) continue;
      const ImVec2 at = corner_of(line, line);
      const float before = std::floor(width / 2);
      target->AddRectFilled({at.x - before, origin.y}, {at.x - before + width, origin.y + extent}, colour);
      target->AddRectFilled({origin.x, at.y - before}, {origin.x + extent, at.y - before + width}, colour);
    }
  }
  const auto& selection = session.editor().selection();
  if (page != nullptr && selection && selection->page_id == page->grid.page_id) {
    const ImVec2 corner = corner_of(selection->cell % kSize, selection->cell / kSize);
    target->AddRect(corner, {corner.x + pitch + 1, corner.y + pitch + 1}, kSolutionInk, dp(3), 0, dp(3));
  }
}

void draw_heading(Session& session, const Fonts& fonts) {
  const KeptPage* page = session.board();
  ImGui::PushFont(fonts.strong);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(page == nullptr                ? "No puzzle yet"
                         : page->grid.reading->solved() ? "Solution"
                                                        : "Not solved");
  ImGui::PopFont();
  if (page == nullptr || !session.editor().can_undo(page->grid.page_id)) return;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - dp(82));
  if (tool_button(fmt::format("{}  Undo", icons::kUndo), "Undo a correction  (U)"))
    session.perform(Action::kUndo);
}

void draw_explanation(Session& session) {
  const KeptPage* page = session.board();
  if (page == nullptr)
    return paragraph("Hold a sudoku up to the camera. It stays here, solved, after you lower the book.",
                     colours::kMuted);
  const PageReading& reading = *page->grid.reading;
  if (!reading.solved()) paragraph(reading.reason, colours::kWarning);
  const auto& selection = session.editor().selection();
  paragraph(selection ? fmt::format("Type the digit printed in {}, or 0 for none. Esc when done.",
                                    cell_name(selection->cell, kSize))
                      : "Click a cell to correct it.",
            colours::kMuted);
}

}  // namespace

void BoardPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(14), dp(4)});
  begin_fixed_window("board", area);
  ImGui::PopStyleVar();
  const float width = area.width - dp(28);
  draw_heading(session, fonts);
  draw_board(session, fonts, std::clamp(area.height - dp(110), dp(140), width));
  draw_explanation(session);

  const std::size_t learned = session.editor().learned_count();
  const float footer = learned > 0 ? ImGui::GetFrameHeightWithSpacing() : 0;
  const float picture_side = std::min(width, ImGui::GetContentRegionAvail().y - footer - dp(12));
  if (session.board() != nullptr && picture_side > dp(80)) draw_picture(session.view()->board, picture_side);
  if (learned > 0 &&
      ImGui::Button(
          fmt::format("Forget {} learned digit{}###forget", learned, learned == 1 ? "" : "s").c_str(),
          {-1, 0})) {
    session.forget_learned();
  }
  ImGui::End();
}

void BoardPanel::draw_picture(const std::shared_ptr<const KeptPage>& page, float side) {
  const int side_px = cvRound(side * ImGui::GetIO().DisplayFramebufferScale.x);
  if (page != pictured_ || side_px != picture_px_) {
    picture_.upload(annotated_picture(*page, side_px, painter_), Texture::Channels::kRgb);
    pictured_ = page;
    picture_px_ = side_px;
  }
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const ImVec2 corner(std::round(cursor.x + (ImGui::GetContentRegionAvail().x - side) / 2), cursor.y);
  ImGui::GetWindowDrawList()->AddImageRounded(picture_.imgui_id(), corner, {corner.x + side, corner.y + side},
                                              {0, 0}, {1, 1}, IM_COL32_WHITE, dp(8));
  ImGui::Dummy({side, side});
}

}  // namespace lens::ui
