// What the keys and the buttons do.

#include "ui/model/session.hpp"

namespace lens::ui {

// SudokuPad's keys, which in play come before the camera's.
bool Session::choose_pen(char key) {
  using Tool = CellEditor::Tool;
  constexpr std::string_view kPenKeys = "zxcvd";
  constexpr std::array kPens = {Tool::kEntry, Tool::kCorner, Tool::kCentre, Tool::kColour, Tool::kPen};
  if (!is_playing() || editor_.edits_layout() || (key != ' ' && kPenKeys.find(key) == std::string_view::npos))
    return false;
  const auto present = static_cast<std::size_t>(std::ranges::find(kPens, editor_.tool()) - kPens.begin());
  editor_.set_tool(kPens[key != ' ' ? kPenKeys.find(key) : present + 1 < kPens.size() ? present + 1 : 0]);
  return true;
}

void Session::type(char character, std::optional<CellEditor::Tool> pen) {
  bool is_taken = true;
  edit([&](CellEditor& editor) { is_taken = !switches_.home && editor.type(character, pen); });
  const auto key = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  if (is_taken || choose_pen(key)) return;
  const std::optional<Action> action = action_of(key, false);
  if (action && (can_play_ || !binding_of(*action).needs_panels)) perform(*action);
  if (is_playing()) return;  // where a digit is meant for a cell
  if (const auto* const info = std::ranges::find(kLayers, key, &LayerInfo::key); info != kLayers.end())
    toggle_layer(info->layer);
}

void Session::perform(Action action) {
  notices_.attempt([&] { dispatch(action); });
  sources_.refresh();
}

void Session::dispatch(Action action) {
  const auto flip = [](bool& shown, bool& saved) { saved = shown = !shown; };
  switch (action) {
    case Action::kSolution:
      return ask_for_solution();
    case Action::kJustPlay:
      return choose_mode(Mode::kPlay);
    case Action::kCheck:
      return ask_for(Mode::kCheck);
    case Action::kHint:
      return ask_for(Mode::kHint);
    case Action::kHintBack:
      return tutor_.tell_again();
    case Action::kHintSkip:
      return tutor_.skip_ahead();
    case Action::kCandidates:
      return show_candidates();
    case Action::kAcceptGuess:
      return accept_guess();
    case Action::kReveal:
      return reveal_selected_cell();
    case Action::kFillIn:
      if (const auto placement = tutor_.guidance().placement;
          placement && editor_.page_id() == board()->grid.page_id)
        editor_.set_entry(placement->cell, placement->value);
      return;
    case Action::kFreeze:
      return capture().set_paused(!capture_state().paused && !capture_state().source.is_still());
    case Action::kStep:
      return capture_state().source.page_count > 0 ? sources_.turn_page(1) : capture().step();
    case Action::kPageBack:
      return sources_.turn_page(-1);
    case Action::kLoop:
      notices_.show(capture_state().looping ? "Videos stop at their end" : "Videos loop");
      return capture().set_looping(!capture_state().looping);
    case Action::kSnapshot:
      return exporter_.save_snapshot(view());
    case Action::kRecord:
      return recorder() != nullptr ? exporter_.stop_recording()
                                   : exporter_.start_recording(new_recording_path());
    case Action::kNextSource:
      return sources_.open_next_camera();
    case Action::kMirror:
      return flip(switches_.mirror, settings().mirror);
    case Action::kChime:
      flip(switches_.chime, settings().chime);
      if (switches_.chime) chime_.play();
      return notices_.show(switches_.chime ? "A chime sounds when a puzzle is solved" : "The chime is off");
    case Action::kUndo:
      return editor_.undo();
    case Action::kRedo:
      return editor_.redo();
    case Action::kPlay:
      if (board() == nullptr)
        return notices_.show("There is no puzzle yet. Hold one up, or press Ctrl+N for an empty board");
      stage_.choose(!is_playing());
      switches_.home = false;
      return;
    case Action::kPause:
      switches_.paused = !switches_.paused && is_playing();
      return;
    case Action::kOriginal:
      if (!has_original()) return notices_.show("Only a puzzle from a picture has one to show");
      wants_original_ = !is_original_due();
      return;
    case Action::kHome:
      return switches_.home && !switches_.library ? activate(Home::Item::kContinue) : show_home();
    case Action::kTimer:
      settings().timer = !settings().timer;
      return;
    case Action::kLibrary:
      switches_.library = !switches_.library;
      return;
    case Action::kOpenFile:
      return sources_.choose_file();
    case Action::kEmptyBoard:
      return activate(Home::Item::kEmptyBoard);
    case Action::kSavePuzzle:
      return exporter_.save_text({puzzle_to_share()});
    case Action::kOpenFolder:
      return exporter_.open_folder();
    case Action::kZoomIn:
    case Action::kZoomOut:
      return viewport_.zoom_by(!can_zoom() ? 1 : action == Action::kZoomIn ? 1.4F : 1 / 1.4F);
    case Action::kPlaceGrid:
      return place_grid();
    case Action::kBoard:
      return flip(switches_.board, settings().board);
    case Action::kFullscreen:
      return flip(switches_.fullscreen, settings().fullscreen);
    case Action::kHelp:
      switches_.help = !switches_.help;
      return;
    case Action::kQuit:
      quit_after_ = 0;
      return;
  }
}

}  // namespace lens::ui
