#include "ui/windows/panel_layout.hpp"

#include "ui/panels/coach_bar.hpp"
#include "ui/panels/toolbar.hpp"

namespace lens::ui {

PanelLayout lay_out_panels(cv::Size2f window, const PanelChoice& choice) {
  const float top = dp(Toolbar::kHeightDp);
  const float bottom =
      window.height - std::max(coach_bar_height(window.width, !choice.is_home && !choice.is_library),
                               std::min(choice.hint_height, std::round(0.36F * window.height)));
  PanelLayout panels{.toolbar = {0, 0, window.width, top},
                     .body = {0, top, window.width, bottom - top},
                     .coach = {0, bottom, window.width, window.height - bottom}};
  cv::Rect2f main = panels.body;
  // Clear of the library's bar and of its buttons.
  if (choice.is_library) {
    panels.notices = {cv::Point2f(0, std::max(top, bottom - dp(170))), main.br()};
    return panels;
  }
  if (choice.is_home) {
    panels.home = panels.notices = main;
    panels.home.width = std::min(dp(390), main.width);
    // The camera's view stands beside it, so that a page can be aimed.
    if (choice.has_picture && main.width > dp(620)) {
      panels.video = panels.notices = {cv::Point2f(panels.home.width, top), main.br()};
    } else {
      panels.home.x = std::round((main.width - panels.home.width) / 2);
      panels.notices = {cv::Point2f(0, std::max(top, bottom - dp(90))), main.br()};
    }
    return panels;
  }
  const bool is_upright = window.height > 1.1F * window.width;
  if (is_upright && (choice.has_side || choice.is_playing)) {
    main.height = std::round(choice.is_playing ? std::min(main.width, 0.66F * main.height) : main.height / 2);
    panels.side = {cv::Point2f(0, main.br().y), panels.body.br()};
  } else if (choice.has_side || choice.is_playing) {
    main.width -= std::round(choice.is_playing ? std::clamp(window.width * 0.3F, dp(250), dp(440))
                                               : std::clamp(window.width * 0.2273F, dp(210), dp(520)));
    panels.side = {cv::Point2f(main.width, top), panels.body.br()};
  }
  panels.notices = main;
  (choice.is_playing ? panels.large_board : panels.video) = main;
  if (!choice.is_playing) return panels;

  // Clear of the digits, at the foot of the side panel.
  panels.notices = {cv::Point2f(panels.side.x, std::max(panels.side.y, bottom - dp(170))), panels.side.br()};
  if (!choice.has_picture) return panels;
  if (is_upright) {
    panels.side.width = std::round(0.62F * window.width);
    panels.video = {cv::Point2f(panels.side.width, panels.side.y), panels.body.br()};
  } else {
    panels.side.height -= std::round(std::min(panels.side.width * 9 / 16, 0.26F * panels.side.height));
    panels.video = {cv::Point2f(panels.side.x, panels.side.br().y), panels.body.br()};
  }
  return panels;
}

}  // namespace lens::ui
