#include "ui/panels/number_pad.hpp"

#include <fmt/format.h>

#include "overlay/play_printer.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

struct PenChoice {
  CellEditor::Tool tool;
  const char* title;
  const char* tooltip;
};

constexpr std::array<PenChoice, 5> kPenChoices = {
    {{CellEditor::Tool::kEntry, "Digit", "Your digit  (Z)"},
     {CellEditor::Tool::kCorner, "Corner", "Corner marks  (X, or hold Shift)"},
     {CellEditor::Tool::kCentre, "Centre", "Centre marks  (C, or hold Ctrl)"},
     {CellEditor::Tool::kColour, "Colour", "Colours  (V, or hold Ctrl+Shift)"},
     {CellEditor::Tool::kPen, "Pen", "Drag between middles for a line, or corners for a border  (D)"}}};

void draw_values(Session& session, const Fonts& fonts, ImVec2 size) {
  CellEditor& editor = session.editor();
  const bool has_colours = editor.tool() == CellEditor::Tool::kColour;
  const int count = has_colours ? Play::kColourCount : editor.layout().size();
  const int columns = cvCeil(std::sqrt(count));
  const int rows = (count + columns - 1) / columns;
  const bool counts_digits = !has_colours && session.settings().count_digits;
  const Board digits = editor.document().digits();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const ImVec2 key((size.x + gap) / static_cast<float>(columns) - gap,
                   (size.y + gap) / static_cast<float>(rows) - gap);
  push_font(key.y > dp(40) && editor.tool() <= CellEditor::Tool::kEntry ? fonts.pad : fonts.strong);
  for (int value = 1; value <= count; ++value) {
    if ((value - 1) % columns != 0) ImGui::SameLine();
    constexpr int kUncounted = -1;
    const int left =
        counts_digits ? digits_left(editor.layout().shape, digits, value).value_or(kUncounted) : kUncounted;
    ImGui::PushStyleColor(ImGuiCol_Button,
                          has_colours ? packed(highlighter(value)) : palette().accent_surface);
    ImGui::PushStyleColor(ImGuiCol_Text, has_colours ? IM_COL32_BLACK
                                         : left == 0 ? palette().muted
                                                     : palette().text);
    const std::string label = has_colours ? fmt::format("{}  {}", value, highlighter_name(value))
                                          : label_of(value, editor.layout().alphabet);
    if (ImGui::Button(fmt::format("{}###value{}", label, value).c_str(), key))
      session.edit([&](CellEditor& edited) { edited.enter(value); });
    ImGui::PopStyleColor(2);
    name_last_widget(fmt::format("value {}", value));
    if (left > 0 && key.x > dp(44)) {
      const ImVec2 corner(ImGui::GetItemRectMax().x - dp(left > 9 ? 19 : 12),
                          ImGui::GetItemRectMin().y + dp(3));
      ImGui::GetWindowDrawList()->AddText(fonts.body, dp(13), corner, palette().muted,
                                          std::to_string(left).c_str());
    }
  }
  ImGui::PopFont();
}

}  // namespace

void draw_number_pad(Session& session, const Fonts& fonts, float height) {
  CellEditor& editor = session.editor();
  const float gap = std::round(dp(4));
  const float width = ImGui::GetContentRegionAvail().x;
  const float pens_width = std::max(dp(62), 0.28F * width);
  const float row = std::floor((height + gap) / 5) - gap;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::BeginGroup();
  draw_values(session, fonts, {width - pens_width - gap, 4 * row + 3 * gap});
  const ImVec2 key((width - pens_width - 4 * gap) / 4, row);
  if (pad_button(icons::kErase, "Take away  (Delete)", key)) session.edit(&CellEditor::erase);
  for (const auto& [action, icon, can] : {std::tuple{Action::kUndo, icons::kUndo, editor.can_undo()},
                                          {Action::kRedo, icons::kRedo, editor.can_redo()}}) {
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text, can ? palette().text : palette().muted);
    if (pad_button(icon, tooltip_of(action), key)) session.perform(action);
    ImGui::PopStyleColor();
  }
  ImGui::SameLine();
  if (pad_button("123###candidates", tooltip_of(Action::kCandidates), key))
    session.perform(Action::kCandidates);
  ImGui::EndGroup();
  const float pen_row = (height + gap) / 6 - gap;
  ImGui::SameLine();
  ImGui::BeginGroup();
  for (const PenChoice& pen : kPenChoices) {
    if (pad_button(pen.title, pen.tooltip, {pens_width, pen_row}, editor.tool() == pen.tool))
      editor.set_tool(pen.tool);
  }
  if (pad_button("Printed", "Type or correct the puzzle's own digits  (Tab)", {pens_width, pen_row},
                 editor.tool() == CellEditor::Tool::kGiven))
    editor.set_tool(CellEditor::Tool::kGiven);
  ImGui::PopStyleVar(2);
  ImGui::EndGroup();
}

}  // namespace lens::ui
