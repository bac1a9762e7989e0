#include "ui/panels/help_panel.hpp"

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void key_row(const std::string& key, std::string_view description) {
  ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(palette().accent), "%s", key.c_str());
  ImGui::SameLine(dp(92));
  ImGui::TextUnformatted(description.data(), description.data() + description.size());
}

template <typename Test>
void key_rows(Test is_listed) {
  for (const KeyBinding& binding : kKeys) {
    if (is_listed(binding)) key_row(keys_of(binding.action), binding.description);
  }
}

void next_column(float min_window_width) {
  ImGui::EndGroup();
  if (ImGui::GetIO().DisplaySize.x > min_window_width) ImGui::SameLine(0, dp(36));
  ImGui::BeginGroup();
}

}  // namespace

void draw_help_panel(Session& session, const Fonts& fonts, int scroll_steps) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  begin_dialog("keys", {0, 0, window.x, window.y});
  if (scroll_steps != 0) ImGui::SetScrollY(ImGui::GetScrollY() + dp(60) * static_cast<float>(scroll_steps));
  ImGui::BeginGroup();
  heading("Help with the puzzle", fonts);
  key_rows([](const KeyBinding& binding) { return binding.action <= Action::kFillIn; });
  ImGui::Spacing();
  heading("On the board", fonts);
  key_row("Arrows", "Select; with Shift, several");
  key_row("1\u20139", "Its digit; also A\u2013G, or 10\u201316");
  key_row("Shift", "With a digit: a corner mark");
  key_row("Ctrl", "A centre mark; with both, a colour");
  key_row("Z X C V D", "Digit, corner, centre, colour or pen");
  key_row("Space", "The next of those");
  key_row("Pen", "Shift+arrow: a line. Ctrl+arrow: a border");
  key_row("Del", "Take away");
  key_row("Tab", "Correct the printed digits, or go back to yours");
  key_row("Ctrl+A", "Select all; Esc for none");
  next_column(dp(820));
  heading("The window", fonts);
  key_rows(
      [](const KeyBinding& binding) { return binding.action > Action::kFillIn && !binding.needs_control; });
  key_row("F6", "Move into the menus; Esc leaves");
  next_column(dp(1200));
  heading("Puzzles and files", fonts);
  key_rows([](const KeyBinding& binding) { return binding.needs_control; });
  key_row("Ctrl+C", "Copy the puzzle");
  key_row("Ctrl+V", "Paste a picture, text or link");
  key_row("Ctrl+G", "Go to a page");
  ImGui::Spacing();
  heading("Overlays", fonts);
  for (const LayerInfo& info : kLayers) key_row(key_name(info.key), info.title);
  ImGui::Spacing();
  if (ImGui::Button("Close")) session.perform(Action::kHelp);
  ImGui::EndGroup();
  ImGui::End();
}

}  // namespace lens::ui
