#pragma once

#include "pipeline/page_reading.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The title and the author, the rules that apply, and the setter's words. Nothing for a plain classic.
void draw_rules_panel(const PageReading& reading, bool shows_original, const Fonts& fonts);

}  // namespace lens::ui
