#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The first run's question, in the middle of `area`: which of the three modes?
void draw_mode_offer(Session& session, const Fonts& fonts, const cv::Rect2f& area);

}  // namespace lens::ui
