#pragma once

#include "runtime/live_runner.hpp"
#include "ui/model/tutor.hpp"

namespace lens::ui {

enum class Mood { kIdle, kBusy, kGood, kAdvice, kBad };

struct StatusLine {
  std::string text;
  Mood mood = Mood::kIdle;
  std::string detail;
  bool asks_about_guess = false;
};

// What is happening, in a line. `view` may be null.
StatusLine status_line(const CaptureState& capture, const LiveView* view, const Tutor& tutor,
                       bool is_playing = false);

// The source and its error.
std::string failure_text(const CaptureState& capture);

// Such as "1:07".
std::string clock_text(double seconds);

}  // namespace lens::ui
