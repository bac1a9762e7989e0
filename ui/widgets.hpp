#pragma once

#include "ui/theme.hpp"

namespace lens::ui {

// Starts an undecorated window that fills `area`. Pair it with ImGui::End().
void begin_fixed_window(const char* name, const cv::Rect2f& area, ImGuiWindowFlags extra_flags = 0);

// A flat button, lit while `active`.
bool tool_button(const std::string& label, const std::string& tooltip, bool active = false,
                 ImU32 active_colour = colours::kAccent);

// Wrapped, and never taken for a format string.
void paragraph(std::string_view text, ImU32 colour = colours::kText);

}  // namespace lens::ui
