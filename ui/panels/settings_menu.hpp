#pragma once

#include "ui/model/session.hpp"

namespace lens::ui {

// The toolbar's button, and its menu of aids and themes.
void draw_settings_menu(Session& session);

}  // namespace lens::ui
