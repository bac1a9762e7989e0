#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The values, the pens beside them, and Delete, Undo and Redo. `height` is for all of it.
void draw_number_pad(Session& session, const Fonts& fonts, float height);

}  // namespace lens::ui
