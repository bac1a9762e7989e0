#pragma once

#include "ui/session.hpp"
#include "ui/theme.hpp"

namespace lens::ui {

// The list of keys, in the middle of the window.
void draw_help_panel(Session& session, const Fonts& fonts);

}  // namespace lens::ui
