#pragma once

#include "ui/gl/gl_painter.hpp"
#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The largest rectangle of the frame's shape in `area`, centred.
cv::Rect2f fit_frame(cv::Size frame, const cv::Rect2f& area);

// What lies over the video: the draw list's shapes, the selected cell and notices. A click
// on a grid selects its cell.
void draw_video_panel(Session& session, GlPainter& painter, const cv::Rect2f& area);

}  // namespace lens::ui
