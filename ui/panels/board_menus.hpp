#pragma once

#include "ui/model/session.hpp"

namespace lens::ui {

// A button that names the kind of the puzzle on the board, with the menu that overrides it.
void draw_kind_menu(Session& session, float max_width);

// A button with the menu for copying, saving and opening in the browser.
void draw_share_menu(Session& session);

// Through the clipboard.
void copy_puzzle(Session& session);
void paste_puzzle(Session& session);

}  // namespace lens::ui
