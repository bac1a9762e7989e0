#include "ui/help_panel.hpp"

#include "ui/widgets.hpp"

namespace lens::ui {
namespace {

void heading(const char* text, const Fonts& fonts) {
  ImGui::PushFont(fonts.strong);
  ImGui::TextUnformatted(text);
  ImGui::PopFont();
}

void key_row(const std::string& key, std::string_view description) {
  ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colours::kAccent), "%s", key.c_str());
  ImGui::SameLine(dp(64));
  ImGui::TextUnformatted(description.data(), description.data() + description.size());
}

}  // namespace

void draw_help_panel(Session& session, const Fonts& fonts) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({}, {window.x - dp(16), window.y - dp(16)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(26), dp(22)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, dp(12));
  ImGui::Begin("keys", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(2);

  ImGui::BeginGroup();
  heading("Keys", fonts);
  for (const KeyBinding& binding : kKeys) key_row(key_name(binding.key), binding.description);
  ImGui::EndGroup();
  if (window.x > dp(640)) ImGui::SameLine(0, dp(40));
  ImGui::BeginGroup();
  heading("Overlays", fonts);
  for (const LayerInfo& info : kLayers) key_row(key_name(info.key), info.title);
  heading("After clicking a cell", fonts);
  key_row("1\u20139", "Set its printed digit");
  key_row("0, Del", "It has none");
  key_row("Arrows", "Another cell");
  key_row("Esc", "Done");
  if (ImGui::Button("Close")) session.perform(Action::kHelp);
  ImGui::EndGroup();
  ImGui::End();
}

}  // namespace lens::ui
