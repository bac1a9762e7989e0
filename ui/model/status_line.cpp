#include "ui/model/status_line.hpp"

#include <fmt/format.h>

#include "ui/model/keys.hpp"
#include "ui/model/question.hpp"

namespace lens::ui {
namespace {

StatusLine words_of(const Guidance& guidance) {
  constexpr std::array kByTone = {Mood::kBusy, Mood::kGood, Mood::kBad};
  return {guidance.headline, kByTone[static_cast<std::size_t>(guidance.tone)], guidance.detail};
}

// For an unsolved page. Only the one on the board is asked about, since that is the one that the key answers.
StatusLine advice_on(const PageReading& reading, bool is_on_board) {
  if (const std::optional<Question> question = is_on_board ? question_about(reading) : std::nullopt) {
    return {fmt::format("{} Press {} if so", question->text, keys_of(Action::kAcceptGuess)), Mood::kAdvice,
            question->detail, true};
  }
  return {reading.reason, reading.verdict.status == Status::kReading ? Mood::kBusy : Mood::kAdvice};
}

}  // namespace

StatusLine status_line(const CaptureState& capture, const LiveView* view, const Tutor& tutor,
                       bool is_playing) {
  if (is_playing && tutor.mode() && !(capture.source.puzzles && !capture.error.empty())) {
    if (!tutor.guidance().headline.empty()) return words_of(tutor.guidance());
    return advice_on(*view->board->grid.reading, true);
  }
  if (!capture.error.empty()) return {failure_text(capture), Mood::kBad};
  if (!capture.has_picture || view == nullptr) return {"Opening " + capture.source.title(), Mood::kBusy};

  const Snapshot& snapshot = view->snapshot;
  constexpr double kStalledSeconds = 2;
  if (capture.source.is_live() && !capture.paused && now_seconds() - snapshot.frame.time > kStalledSeconds)
    return {"Waiting for the picture", Mood::kBusy};
  if (!tutor.mode()) return {"Choose Play, Check, Hint or Solution"};
  if (snapshot.grids.empty() && snapshot.frame.still) return {"No sudoku found in this picture"};
  const auto solved = std::ranges::count(snapshot.grids, Status::kSolved, &GridView::status);
  if (snapshot.has_more_grids && tutor.mode() == Mode::kSolution)
    return {fmt::format("Solved {} puzzles, and there are too many more to read", solved), Mood::kAdvice};
  if (solved > 1 && tutor.mode() == Mode::kSolution)
    return {fmt::format("Solved {} puzzles", solved), Mood::kGood};
  // The coach's words stay while a hand is over the page, and after the book is lowered.
  const auto is_on_board = [&](const GridView& grid) {
    return view->board && grid.page_id == view->board->grid.page_id;
  };
  const bool is_coaching =
      tutor.mode() != Mode::kSolution && std::ranges::all_of(snapshot.grids, is_on_board);
  if ((solved > 0 || is_coaching) && !tutor.guidance().headline.empty()) return words_of(tutor.guidance());
  if (solved > 0) return advice_on(*view->board->grid.reading, true);
  if (snapshot.grids.empty()) return {"Show me a sudoku"};

  // The first views of a page in motion are often poor, and advice about them would only flash by.
  constexpr int kViewsBeforeAdvice = 4;
  const auto on_board = std::ranges::find_if(snapshot.grids, is_on_board);
  const SharedReading& reading = (on_board != snapshot.grids.end() ? *on_board : snapshot.grids[0]).reading;
  const bool more_views_come = !snapshot.frame.still && !capture.paused;
  if (!reading || (more_views_come && reading->seen.views < kViewsBeforeAdvice))
    return {"Reading", Mood::kBusy};
  return advice_on(*reading, view->board && view->board->grid.reading == reading);
}

std::string failure_text(const CaptureState& capture) {
  return fmt::format("{}: {}", capture.source.title(), capture.error);
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  if (whole >= 3600) return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace lens::ui
