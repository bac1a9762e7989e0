#include "ui/widgets.hpp"

namespace lens::ui {

void begin_fixed_window(const char* name, const cv::Rect2f& area, ImGuiWindowFlags extra_flags) {
  ImGui::SetNextWindowPos({area.x, area.y});
  ImGui::SetNextWindowSize({area.width, area.height});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | extra_flags);
}

bool tool_button(const std::string& label, const std::string& tooltip, bool active, ImU32 active_colour) {
  constexpr ImU32 kFaintAlpha = 0x30U << IM_COL32_A_SHIFT;
  ImGui::PushStyleColor(ImGuiCol_Button, active ? (active_colour & ~IM_COL32_A_MASK) | kFaintAlpha : 0);
  ImGui::PushStyleColor(ImGuiCol_Text, active ? active_colour : colours::kText);
  const bool pressed = ImGui::Button(label.c_str());
  ImGui::PopStyleColor(2);
  if (ImGui::IsItemHovered()) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(10), dp(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, dp(6));
    // Under the button rather than at the pointer, where it would cover the neighbours.
    const float width = ImGui::CalcTextSize(tooltip.c_str()).x + dp(20);
    ImGui::SetNextWindowPos({std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - width),
                             ImGui::GetItemRectMax().y + dp(12)});
    ImGui::BeginTooltip();
    ImGui::TextUnformatted(tooltip.c_str());
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
  }
  return pressed;
}

void paragraph(std::string_view text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

}  // namespace lens::ui
