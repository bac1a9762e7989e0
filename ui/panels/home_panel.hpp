#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// Continue, new puzzles, and the other ways to a puzzle.
void draw_home_panel(Session& session, const Fonts& fonts, const cv::Rect2f& area);

void activate_home_item(Session& session, Home::Item item);

}  // namespace lens::ui
