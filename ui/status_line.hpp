#pragma once

#include "runtime/live_runner.hpp"

namespace lens::ui {

enum class Mood { kIdle, kBusy, kGood, kAdvice, kBad };

struct StatusLine {
  std::string text;
  Mood mood = Mood::kIdle;
};

// What is happening, in a line. `view` may be null.
StatusLine status_line(const CaptureState& capture, const LiveView* view);

// Such as "1:07".
std::string clock_text(double seconds);

}  // namespace lens::ui
