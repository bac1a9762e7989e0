#pragma once

#include <string_view>

#include "ui/gl/imgui_versions.hpp"

namespace lens::ui {

// The embedded font lacks scripts such as Chinese, so those come from the system's fonts as they turn up.
// Main thread.

// Call with any text from outside that is about to be drawn.
void need_characters_of(std::string_view text);
// Whether the fonts have to be loaded again, since a character has turned up.
bool are_characters_missing();
// Merges what is needed into `fonts`.
void add_further_fonts(std::initializer_list<ImFont*> fonts, float size_px);

}  // namespace lens::ui
