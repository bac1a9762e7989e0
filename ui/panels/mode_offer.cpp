#include "ui/panels/mode_offer.hpp"

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

bool choice_card(const ModeChoice& choice, const Fonts& fonts, float width) {
  const float indent = dp(48);
  const float wrap = width - indent - dp(40);
  const char* const promise_end = choice.promise.data() + choice.promise.size();
  const float height = dp(45) + ImGui::CalcTextSize(choice.promise.data(), promise_end, false, wrap).y;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(static_cast<int>(choice.mode));
  const bool is_chosen = ImGui::Button("##card", {width, height});
  ImGui::PopID();
  name_last_widget(std::string("Choose ").append(choice.title));
  ImDrawList* target = ImGui::GetWindowDrawList();
  const float middle = corner.y + (height - ImGui::GetFontSize()) / 2;
  target->AddText({corner.x + dp(17), middle}, palette().accent,
                  icons::kModes[static_cast<std::size_t>(choice.mode)]);
  target->AddText(fonts.strong, dp(19), {corner.x + indent, corner.y + dp(11)}, palette().text,
                  std::string(choice.title).c_str());
  target->AddText(nullptr, 0, {corner.x + indent, corner.y + dp(33)}, palette().soft_text,
                  choice.promise.data(), promise_end, wrap);
  target->AddText({corner.x + width - dp(28), middle}, palette().muted, keys_of(choice.action).c_str());
  return is_chosen;
}

}  // namespace

void draw_mode_offer(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  begin_dialog("offer", area);
  const float width = std::min(dp(470), area.width - dp(80));
  heading("How much help would you like on the page?", fonts);
  ImGui::TextDisabled("Nothing is given away until you choose.");
  ImGui::Spacing();
  for (const ModeChoice& choice : kModeChoices) {
    if (choice_card(choice, fonts, width)) session.choose_mode(choice.mode);
  }
  ImGui::TextDisabled("You can switch at any time, in the bar below.");
  ImGui::End();
}

}  // namespace lens::ui
