#include "ui/panels/notice_panel.hpp"

#include "ui/panels/further_fonts.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

ImVec2 pill_padding() {
  return {dp(14), dp(8)};
}

// A rounded label with a coloured dot, over all else. `top` is the middle of its upper edge. Returns its
// height.
float draw_pill(const std::string& text, ImU32 dot, ImVec2 top, float max_width) {
  need_characters_of(text);
  const ImVec2 padding = pill_padding();
  const float indent = dp(18);
  const float wrap = max_width - 2 * padding.x - indent;
  const ImVec2 text_size = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap);
  const ImVec2 size(text_size.x + 2 * padding.x + indent, text_size.y + 2 * padding.y);
  const ImVec2 corner(std::round(top.x - size.x / 2), std::round(top.y));
  const bool is_menu_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  ImDrawList* target = is_menu_open ? ImGui::GetBackgroundDrawList() : ImGui::GetForegroundDrawList();
  target->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, palette().floating,
                        padding.y + ImGui::GetFontSize() / 2);
  target->AddCircleFilled({corner.x + padding.x + dp(5), corner.y + padding.y + ImGui::GetFontSize() / 2},
                          dp(4.5F), dot);
  target->AddText(nullptr, 0, {corner.x + padding.x + indent, corner.y + padding.y}, palette().text,
                  text.c_str(), nullptr, wrap);
  return size.y + dp(8);
}

void draw_folder_button(Session& session, ImVec2 top) {
  ImGui::SetNextWindowPos(top, ImGuiCond_Always, {0.5F, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("folder", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  if (main_button("Open its folder", "Or press " + keys_of(Action::kOpenFolder), 0))
    session.perform(Action::kOpenFolder);
  ImGui::End();
}

}  // namespace

void draw_notices(Session& session, const cv::Rect2f& area) {
  const float margin = dp(14);
  const float width = area.width - 2 * margin;
  ImVec2 top(area.x + area.width / 2, area.y + margin);
  std::string badge = session.sources().demo_badge();
  if (session.capture_state().paused) badge += badge.empty() ? "Frozen" : ", frozen";
  const Switches& switches = session.switches();
  if (!badge.empty() && !session.is_playing() && !switches.library && !switches.help)
    top.y += draw_pill(badge, palette().warning, top, width);
  const std::optional<Notice> notice = session.notice();
  if (!notice || switches.help) return;
  top.y += draw_pill(notice->text, notice->is_error ? palette().bad : palette().accent, top, width);
  if (notice->is_error) name_area("error", area);
  if (notice->offers_folder) draw_folder_button(session, top);
}

}  // namespace lens::ui
