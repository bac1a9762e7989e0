#include "ui/status_line.hpp"

#include <fmt/format.h>

namespace lens::ui {

StatusLine status_line(const CaptureState& capture, const LiveView* view) {
  if (!capture.error.empty()) return {capture.source.title() + ": " + capture.error, Mood::kBad};
  if (!capture.has_picture || view == nullptr) return {"Opening " + capture.source.title(), Mood::kBusy};

  const Snapshot& snapshot = view->snapshot;
  constexpr double kStalledSeconds = 2;
  const bool is_live =
      capture.source.kind == SourceSpec::Kind::kCamera || capture.source.kind == SourceSpec::Kind::kStream;
  if (is_live && !capture.paused && now_seconds() - snapshot.frame.time > kStalledSeconds)
    return {"Waiting for the picture", Mood::kBusy};
  if (snapshot.grids.empty())
    return {snapshot.frame.still ? "No sudoku found in this picture" : "Show me a sudoku"};
  const auto solved = std::ranges::count(snapshot.grids, Status::kSolved, &GridView::status);
  if (solved > 0) return {solved == 1 ? "Solved" : fmt::format("Solved {} puzzles", solved), Mood::kGood};

  // The first views of a page in motion are often poor, and advice about them would only flash by.
  constexpr int kViewsBeforeAdvice = 4;
  const SharedReading& reading = snapshot.grids[0].reading;
  const bool more_views_come = !snapshot.frame.still && !capture.paused;
  if (!reading || (more_views_come && reading->views < kViewsBeforeAdvice)) return {"Reading", Mood::kBusy};
  return {reading->reason, Mood::kAdvice};
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace lens::ui
