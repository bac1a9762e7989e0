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

constexpr std::array<PenChoice, 4> kPenChoices = {
    {{CellEditor::Tool::kEntry, "Digit", "Your digit  (Z)"},
     {CellEditor::Tool::kCorner, "Corner", "Corner marks  (X, or hold Shift)"},
     {CellEditor::Tool::kCentre, "Centre", "Centre marks  (C, or hold Ctrl)"},
     {CellEditor::Tool::kColour, "Colour", "Colours  (V, or hold Ctrl+Shift)"}}};

void draw_values(Session& session, const Fonts& fonts, ImVec2 size) {
  CellEditor& editor = session.editor();
  const bool has_colours = editor.tool() == CellEditor::Tool::kColour;
  const int count = has_colours ? Play::kColourCount : editor.layout().size();
  const int columns = cvCeil(std::sqrt(count));
  const int rows = (count + columns - 1) / columns;
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const ImVec2 key((size.x + gap) / static_cast<float>(columns) - gap,
                   (size.y + gap) / static_cast<float>(rows) - gap);
  push_font(key.y > dp(40) && editor.tool() <= CellEditor::Tool::kEntry ? fonts.pad : fonts.strong);
  for (int value = 1; value <= count; ++value) {
    if ((value - 1) % columns != 0) ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button,
                          has_colours ? packed(highlighter(value)) : colours::kAccentSurface);
    ImGui::PushStyleColor(ImGuiCol_Text, has_colours ? colours::kStage : colours::kText);
    const std::string label = has_colours ? std::string(1, static_cast<char>('a' + value - 1))
                                          : label_of(value, editor.layout().alphabet);
    if (ImGui::Button(fmt::format("{}###value{}", label, value).c_str(), key))
      session.edit([&](CellEditor& edited) { edited.enter(value); });
    ImGui::PopStyleColor(2);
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
  const ImVec2 key((width - pens_width - 3 * gap) / 3, row);
  if (pad_button(icons::kErase, "Take away  (Delete)", key)) session.edit(&CellEditor::erase);
  for (const auto& [action, icon, can] : {std::tuple{Action::kUndo, icons::kUndo, editor.can_undo()},
                                          {Action::kRedo, icons::kRedo, editor.can_redo()}}) {
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text, can ? colours::kText : colours::kMuted);
    if (pad_button(icon, tooltip_of(action), key)) session.perform(action);
    ImGui::PopStyleColor();
  }
  ImGui::EndGroup();
  ImGui::SameLine();
  ImGui::BeginGroup();
  for (const PenChoice& pen : kPenChoices) {
    if (pad_button(pen.title, pen.tooltip, {pens_width, row}, editor.tool() == pen.tool))
      editor.set_tool(pen.tool);
  }
  if (pad_button("Printed", "Type or correct the puzzle's own digits  (Tab)", {pens_width, row},
                 editor.tool() == CellEditor::Tool::kGiven))
    editor.set_tool(CellEditor::Tool::kGiven);
  ImGui::PopStyleVar(2);
  ImGui::EndGroup();
}

}  // namespace lens::ui
