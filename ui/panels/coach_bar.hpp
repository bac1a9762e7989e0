#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The bar along the bottom: the three modes, the status or the coach's words, and the buttons that tell more.
float coach_bar_height(float width, bool has_modes);
// Returns the height that a hint's words need, which does not shrink while the hint lasts; 0 without one.
float draw_coach_bar(Session& session, const Fonts& fonts, const cv::Rect2f& area);

}  // namespace lens::ui
