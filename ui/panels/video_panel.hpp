#pragma once

#include "ui/gl/gl_painter.hpp"
#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// What lies over the video, and what the mouse does there. Returns where the frame is to be painted, which
// may overhang `area`.
cv::Rect2f draw_video_panel(Session& session, GlPainter& painter, const cv::Rect2f& area);

}  // namespace lens::ui
