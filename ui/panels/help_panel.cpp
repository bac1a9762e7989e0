#include "ui/panels/help_panel.hpp"

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void key_row(const std::string& key, std::string_view description) {
  ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colours::kAccent), "%s", key.c_str());
  ImGui::SameLine(dp(64));
  ImGui::TextUnformatted(description.data(), description.data() + description.size());
}

void key_rows(bool of_the_coach) {
  for (const KeyBinding& binding : kKeys) {
    if ((binding.action <= Action::kFillIn) == of_the_coach)
      key_row(key_name(binding.key), binding.description);
  }
}

void next_column(float min_window_width) {
  ImGui::EndGroup();
  if (ImGui::GetIO().DisplaySize.x > min_window_width) ImGui::SameLine(0, dp(36));
  ImGui::BeginGroup();
}

}  // namespace

void draw_help_panel(Session& session, const Fonts& fonts) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  begin_dialog("keys", {0, 0, window.x, window.y});
  ImGui::BeginGroup();
  heading("Help with the puzzle", fonts);
  key_rows(true);
  ImGui::Spacing();
  heading("After clicking a cell", fonts);
  key_row("1\u20139", "Set its digit; also A\u2013G, or 10\u201316");
  key_row("Del", "It has none");
  key_row("Tab", "Printed, or written by you");
  key_row("Arrows", "Another cell");
  key_row("Esc", "Done");
  next_column(dp(720));
  heading("The window", fonts);
  key_rows(false);
  next_column(dp(1040));
  heading("The puzzle as text", fonts);
  key_row("Ctrl+C", "Copy");
  key_row("Ctrl+S", "Save");
  key_row("Ctrl+V", "Paste");
  ImGui::Spacing();
  heading("Overlays", fonts);
  for (const LayerInfo& info : kLayers) key_row(key_name(info.key), info.title);
  ImGui::Spacing();
  if (ImGui::Button("Close")) session.perform(Action::kHelp);
  ImGui::EndGroup();
  ImGui::End();
}

}  // namespace lens::ui
