#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The badges and the passing notice, over the top of `area`.
void draw_notices(Session& session, const cv::Rect2f& area);

}  // namespace lens::ui
