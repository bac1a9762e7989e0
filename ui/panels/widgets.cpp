#include "ui/panels/widgets.hpp"

#include "ui/panels/further_fonts.hpp"

namespace lens::ui {
namespace {

std::string& window_to_focus() {
  static std::string name;
  return name;
}

// Under or above the button rather than at the pointer, where it would cover the neighbours.
void explain_button(const std::string& tooltip) {
  if (!ImGui::IsItemHovered() || tooltip.empty()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(10), dp(6)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, dp(6));
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float width = ImGui::CalcTextSize(tooltip.c_str()).x + dp(20);
  const bool fits_below = ImGui::GetItemRectMax().y + dp(48) < window.y;
  ImGui::SetNextWindowPos(
      {std::min(ImGui::GetItemRectMin().x, window.x - width),
       fits_below ? ImGui::GetItemRectMax().y + dp(12) : ImGui::GetItemRectMin().y - dp(60)});
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(tooltip.c_str());
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

std::string_view take_wrapped_line(std::string_view& text, float width) {
  constexpr std::size_t kLongestLine = 2000;  // bytes, which no window is wide enough for
  const std::string_view rest =
      text.substr(0, std::min(text.substr(0, kLongestLine).find('\n'), kLongestLine));
  auto length = static_cast<std::size_t>(wrap_position(rest, width) - rest.data());
  // At least one character, however narrow the panel is.
  while (length < rest.size() && (length == 0 || (rest[length] & 0xC0) == 0x80)) ++length;
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r", length), text.size()));
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

}  // namespace

void begin_fixed_window(const char* name, const cv::Rect2f& area, ImGuiWindowFlags extra_flags) {
  ImGui::SetNextWindowPos({area.x, area.y});
  ImGui::SetNextWindowSize({area.width, area.height});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground | extra_flags);
  if (window_to_focus() != name) return;
  window_to_focus().clear();
  take_keyboard_focus();
}

void begin_dialog(const char* name, const cv::Rect2f& area) {
  const cv::Point2f middle = (area.tl() + area.br()) / 2;
  ImGui::SetNextWindowPos({middle.x, middle.y}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({}, {area.width - dp(16), area.height - dp(16)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(26), dp(22)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, dp(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(3);
}

bool begin_menu(const char* name, float width) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  // From a button that is low in the window, it would have no room.
  const float top = std::min(ImGui::GetItemRectMax().y + dp(10), std::max(dp(56), window.y - dp(340)));
  ImGui::SetNextWindowPos({std::min(ImGui::GetItemRectMin().x, window.x - width - dp(8)), top});
  ImGui::SetNextWindowSize({width, 0});
  ImGui::SetNextWindowSizeConstraints({}, {width, window.y - top - dp(8)});
  if (!ImGui::BeginPopup(name)) return false;
  if (is_escape_pressed()) ImGui::CloseCurrentPopup();
  return true;
}

bool main_button(const std::string& label, const std::string& tooltip, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32(40, 104, 206, 255));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(58, 124, 228, 255));
  ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32_WHITE);
  const bool pressed = ImGui::Button(label.c_str(), {width, 0});
  ImGui::PopStyleColor(3);
  name_last_widget(label);
  explain_button(tooltip);
  return pressed;
}

bool tool_button(const std::string& label, const std::string& tooltip, bool active, ImU32 active_colour) {
  constexpr ImU32 kFaintAlpha = 0x30U << IM_COL32_A_SHIFT;
  ImGui::PushStyleColor(ImGuiCol_Button, active ? (active_colour & ~IM_COL32_A_MASK) | kFaintAlpha : 0);
  ImGui::PushStyleColor(ImGuiCol_Text, active ? active_colour : palette().text);
  const bool pressed = ImGui::Button(label.c_str());
  ImGui::PopStyleColor(2);
  // The bar says that it is on without colour.
  const ImVec2 end = ImGui::GetItemRectMax();
  if (active)
    ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x + dp(8), end.y - dp(2)},
                                              {end.x - dp(8), end.y}, active_colour);
  name_last_widget(label);
  explain_button(tooltip);
  return pressed;
}

bool pad_button(const std::string& label, const std::string& tooltip, ImVec2 size, bool active) {
  for (const ImGuiCol role : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
    ImGui::PushStyleColor(role, active ? palette().accent : ImGui::GetColorU32(role));
  ImGui::PushStyleColor(ImGuiCol_Text, active ? palette().on_accent : ImGui::GetColorU32(ImGuiCol_Text));
  const bool pressed = ImGui::Button(label.c_str(), size);
  ImGui::PopStyleColor(3);
  name_last_widget(label);
  explain_button(tooltip);
  return pressed;
}

bool menu_item(const std::string& label, const char* shortcut, bool is_selected, bool is_enabled) {
  const bool chosen = ImGui::MenuItem(label.c_str(), shortcut, is_selected, is_enabled);
  name_last_widget(label);
  return chosen;
}

bool check_box(const std::string& label, bool& is_ticked) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {dp(2), dp(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, dp(5));
  const bool has_changed = ImGui::Checkbox(label.c_str(), &is_ticked);
  ImGui::PopStyleVar(2);
  name_last_widget(label);
  return has_changed;
}

void heading(const char* text, const Fonts& fonts) {
  push_font(fonts.strong);
  ImGui::TextUnformatted(text);
  ImGui::PopFont();
}

void paragraph(std::string_view text, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  need_characters_of(text);
  // Dear ImGui draws all of a wrapped text, in view or not, and can index only 16,000 letters at once. It
  // does pass over an item that is out of view.
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const float width = ImGui::GetContentRegionAvail().x;
  do {
    const std::string_view line = take_wrapped_line(text, width);
    ImGui::TextUnformatted(line.data(), line.data() + line.size());
  } while (!text.empty());
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  ImGui::PopStyleColor();
}

std::string as_label(std::string text, std::size_t length) {
  if (text.size() > length) {
    while ((text[length] & 0xC0) == 0x80 && length > 0) --length;  // not inside a UTF-8 character
    text = text.substr(0, length) + "\u2026";
  }
  for (std::size_t at = text.find("##"); at != std::string::npos; at = text.find("##")) text[at + 1] = ' ';
  need_characters_of(text);
  return text;
}

void focus_window(std::string name) {
  window_to_focus() = std::move(name);
}

}  // namespace lens::ui
