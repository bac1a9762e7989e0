// Which mode is in force, and the help that the player asks for.

#include <fmt/format.h>

#include "ui/model/session.hpp"

namespace lens::ui {

// A text has no picture but the board's, and the home screen's still picture is no request for help.
bool Session::is_board_mode_in_force(const SourceSpec& source) const {
  return is_playing() || (can_play_ && source.kind == SourceSpec::Kind::kPuzzle) ||
         (switches_.home && source.is_still() && board() != nullptr);
}

void Session::follow_mode(const SourceSpec& source) {
  const bool is_on_board = is_board_mode_in_force(source);
  if (!is_on_board && board() != nullptr && board()->grid.reading->solved() &&
      !board()->grid.reading->stated && view_->mode == Mode::kSolution)
    page_shown_solved_ = board()->grid.page_id;
  const bool was_shown = board() != nullptr && board()->grid.page_id == page_shown_solved_;
  const std::optional<Mode> mode =
      is_on_board ? modes_.of_board(was_shown, settings().check_as_you_type) : modes_.of_picture();
  // The picture tells what its own mode does.
  if (!is_on_board && std::exchange(was_unspoilt_, false) && source.is_still() && mode && mode != Mode::kPlay)
    count_help(mode == Mode::kSolution ? &HelpUsed::solutions
               : mode == Mode::kHint   ? &HelpUsed::hints
                                       : &HelpUsed::checks);
  if (is_on_board) was_unspoilt_ = is_playing() && mode == Mode::kPlay;
  if (mode == tutor_.mode()) return share_view_settings();
  tutor_.set_mode(mode);
  share_view_settings();
  if (!view_) return;
  view_ = std::make_shared<const LiveView>(
      LiveView{view_->snapshot, {.flipped = view_->list.flipped}, view_->board, mode});
}

void Session::choose_mode(Mode mode) {
  if (is_board_mode_in_force(capture_state().source)) {
    if (mode == Mode::kSolution && tutor_.mode() != mode) count_help(&HelpUsed::solutions);
    modes_.choose_for_board(mode);
  } else {
    if (!mode_is_the_demos_) settings().mode = mode;
    modes_.choose_for_picture(mode);
  }
  // Which puts away what was asked for.
  if (mode == Mode::kPlay) tutor_.set_mode(tutor_.mode());
  follow_mode(capture_state().source);
}

// On the board, Play answers for one position and then goes on. Elsewhere these are modes that last.
void Session::ask_for(Mode mode) {
  if (is_playing() && tutor_.mode() == Mode::kSolution) choose_mode(Mode::kPlay);
  if (!is_playing() || tutor_.mode() != Mode::kPlay)
    return tutor_.mode() == mode ? tutor_.tell_more() : choose_mode(mode);
  if (!board()->grid.reading->solved())
    return notices_.show("There is no help until its rules are known and leave one solution");
  if (mode == Mode::kCheck ? tutor_.ask_for_check() : tutor_.ask_for_hint())
    count_help(mode == Mode::kCheck ? &HelpUsed::checks : &HelpUsed::hints);
}

void Session::ask_for_solution() {
  constexpr double kSecondsToConfirm = 5;
  if (is_playing() && tutor_.mode() != Mode::kSolution &&
      now_seconds() - std::exchange(solution_asked_at_, now_seconds()) > kSecondsToConfirm)
    return notices_.show("Press it again to see the whole solution");
  solution_asked_at_ = -INFINITY;
  notices_.dismiss();
  choose_mode(Mode::kSolution);
}

void Session::show_candidates() {
  if (is_playing() && tutor_.mode() != Mode::kHint) return editor_.fill_in_candidates();
  settings().candidates = tutor_.mode() != Mode::kHint || !tutor_.disclosure().candidates;
  tutor_.show_candidates(settings().candidates);
  choose_mode(Mode::kHint);
}

void Session::reveal_selected_cell() {
  const std::optional<int> cell = editor_.selection();
  if (!cell || editor_.page_id() != board()->grid.page_id || !tutor_.reveal(*cell))
    return notices_.show("Click a cell with no printed digit, and press W to reveal it");
  if (!tutor_.is_revealed(*cell)) return;
  count_help(&HelpUsed::cells);
  const PageReading& reading = *board()->grid.reading;
  if (reading.entries.values[*cell] == reading.verdict.solution[*cell])
    notices_.show(fmt::format("Your digit in {} is right", reading.layout().shape.name_of(*cell)));
}

void Session::count_help(int HelpUsed::*kind) {
  if (board() != nullptr) shelf_.count_help(board()->grid.page_id, kind);
}

}  // namespace lens::ui
