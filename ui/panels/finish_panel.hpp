#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The time and the help used, and what to do next. It stands in place of the number pad.
class FinishPanel {
 public:
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);
  // Call while it is not shown.
  void close() { shown_since_.reset(); }
  [[nodiscard]] bool is_moving() const;

 private:
  std::optional<double> shown_since_;  // by now_seconds()
};

}  // namespace lens::ui
