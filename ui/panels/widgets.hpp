#pragma once

#include "ui/panels/theme.hpp"
#include "ui/panels/widget_map.hpp"

namespace lens::ui {

// Starts a window with no frame or ground that fills `area`. Pair it with ImGui::End().
void begin_fixed_window(const char* name, const cv::Rect2f& area, ImGuiWindowFlags extra_flags = 0);

// Starts a window in the middle of `area`, as large as its content. Pair it with ImGui::End().
void begin_dialog(const char* name, const cv::Rect2f& area);

// Starts the popup `name` under the last button. If it is open, pair it with ImGui::EndPopup().
bool begin_menu(const char* name, float width);

// The button that most users will want next.
bool main_button(const std::string& label, const std::string& tooltip, float width);

// A flat button, lit while `active`.
bool tool_button(const std::string& label, const std::string& tooltip, bool active = false,
                 ImU32 active_colour = palette().accent);

// One of a block of buttons, which has the accent's colour while it is `active`.
bool pad_button(const std::string& label, const std::string& tooltip, ImVec2 size, bool active = false);

bool menu_item(const std::string& label, const char* shortcut = nullptr, bool is_selected = false,
               bool is_enabled = true);

// Returns whether it has changed.
bool check_box(const std::string& label, bool& is_ticked);

void heading(const char* text, const Fonts& fonts);

// Wrapped, and never taken for a format string.
void paragraph(std::string_view text, ImU32 colour = palette().text);

// Text from outside, cut to `length` bytes and an ellipsis, with nothing that Dear ImGui would take for an
// id.
std::string as_label(std::string text, std::size_t length);

// The next fixed window of that name takes the keyboard.
void focus_window(std::string name);

}  // namespace lens::ui
