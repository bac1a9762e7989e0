#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The list of keys, in the middle of the window.
void draw_help_panel(Session& session, const Fonts& fonts, int scroll_steps);

}  // namespace lens::ui
