#include "ui/model/stage.hpp"

namespace lens::ui {

void Stage::follow(const LiveView* view, const CaptureState& capture, double now) {
  // A hand that writes hides the page for a moment, and a keyboard can pass for one for a few frames.
  constexpr double kLoweredAfterSeconds = 1.5;
  constexpr double kRaisedAfterSeconds = 0.3;
  has_board_ = view != nullptr && view->board;
  if (capture.source.kind == SourceSpec::Kind::kPuzzle) is_page_away_ = true;
  if (!has_board_ || !capture.source.is_live() || !capture.has_picture || capture.paused ||
      view->snapshot.frame.still)
    return;

  const bool is_in_view = !view->snapshot.grids.empty() && !view->snapshot.frame.is_demo;
  if (is_in_view) last_seen_ = now;
  seen_since_ = is_in_view ? std::optional(seen_since_.value_or(now)) : std::nullopt;
  const PageReading& reading = *view->board->grid.reading;
  const bool is_playable = reading.solved() || reading.verdict.guess || !reading.corrections.empty() ||
                           reading.verdict.status == Status::kUnsupported;
  const bool is_raised = seen_since_ && now - *seen_since_ > kRaisedAfterSeconds;
  const bool is_lowered =
      is_playable && (last_seen_ ? now - *last_seen_ > kLoweredAfterSeconds : choice_ == true);
  if (is_page_away_ ? !is_raised : !is_lowered) return;
  is_page_away_ = !is_page_away_;
  choice_.reset();
}

}  // namespace lens::ui
