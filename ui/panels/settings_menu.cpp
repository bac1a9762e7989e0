#include "ui/panels/settings_menu.hpp"

#include <fmt/format.h>

#include "ui/panels/widgets.hpp"

namespace lens::ui {

void draw_settings_menu(Session& session) {
  if (tool_button(fmt::format("{}###settings", icons::kSettings), "Aids, theme and sound"))
    ImGui::OpenPopup("settings");
  if (!begin_menu("settings", dp(350))) return;
  Settings& settings = session.settings();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {dp(8), dp(8)});
  ImGui::TextDisabled("On the board");
  check_box("Check my digits as I type", settings.check_as_you_type);
  check_box("Clear the marks that a digit rules out", settings.clear_marks);
  check_box("Shade the cells that the selection sees", settings.shade_seen);
  check_box("Count the digits that are left", settings.count_digits);
  check_box("List a cage's combinations", settings.combinations);
  check_box("Show the timer", settings.timer);
  ImGui::TextDisabled("With the camera");
  check_box("A resting finger selects its cell", settings.fingertip);
  for (auto [action, is_on] :
       {std::pair(Action::kMirror, session.switches().mirror), {Action::kChime, session.switches().chime}}) {
    if (check_box(std::string(binding_of(action).description), is_on)) session.perform(action);
  }
  ImGui::TextDisabled("Theme");
  for (const auto& [name, title] :
       {std::pair("desktop", "The desktop's"), {"light", "Light"}, {"dark", "Dark"}}) {
    if (tool_button(title, "", settings.theme == name)) settings.theme = name;
    ImGui::SameLine(0, dp(2));
  }
  ImGui::NewLine();
  if (menu_item("List the keys", "?")) session.perform(Action::kHelp);
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace lens::ui
