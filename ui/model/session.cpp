#include "ui/model/session.hpp"

#include <fmt/format.h>

#include "media/user_folders.hpp"
#include "platform/interrupt.hpp"
#include "runtime/learned_store.hpp"

namespace lens::ui {

Session::Session(const SessionOptions& options, std::function<void()> wake)
    : options_(options),
      runner_(std::move(wake)),
      sources_(runner_, settings_.values, notices_,
               [this](const SourceSpec& next) { leave_demo_mode(next); }),
      documents_(
          [this](int page_id, const Corrections& corrections) { runner_.correct(page_id, corrections); }),
      lessons_(learned_digits_path(), [this](auto learned) { runner_.set_learned(std::move(learned)); }) {
  const bool is_benchmark = options.benchmark_seconds > 0;
  if (!is_benchmark) notices_.attempt([&] { settings_.load(); });
  const Settings& saved = settings();
  switches_ = {.layers = options.layers.any() ? options.layers : saved.layers,
               .mirror = saved.mirror,
               .chime = saved.chime,
               .board = saved.board,
               .fullscreen = options.fullscreen || saved.fullscreen};
  mode_is_the_demos_ = !options.mode && options.source && options.source->kind == SourceSpec::Kind::kDemo;
  tutor_.show_candidates(saved.candidates);
  set_mode(options.mode ? options.mode : mode_is_the_demos_ || is_benchmark ? Mode::kSolution : saved.mode);
}

void Session::start() {
  catch_interrupts();
  outlive_closed_pipes();
  runner_.start(page_reader_runner(options_.told));
  notices_.attempt([&] { lessons_.load(); });
  sources_.open_first(options_.source);
  if (!options_.record_file.empty()) exporter_.start_recording(options_.record_file);
  if (options_.benchmark_seconds > 0) quit_after_ = now_seconds() + options_.benchmark_seconds;
}

bool Session::update() {
  if (const std::string failure = runner_.failure(); !failure.empty()) throw std::runtime_error(failure);
  notices_.age();
  const std::shared_ptr<const LiveView> before = view_;
  // A view that was drawn for another mode could give away what this one holds back.
  if (auto newest = runner_.view(); newest && newest->mode == tutor_.mode()) view_ = std::move(newest);
  sources_.update();
  follow_board();
  share_view_settings();
  notices_.attempt([&] { exporter_.update(capture_state(), view()); });
  notices_.attempt([&] { settings_.save_changes(); });
  if (chime_.take_failure()) notices_.show("The chime cannot be played: no sound device was found", true);
  return view_ != before;
}

void Session::finish() {
  notices_.attempt([&] { settings_.save_changes(); });
  if (recorder() != nullptr) exporter_.stop_recording();
  if (exporter_.has_failed(options_.record_file))
    throw std::runtime_error(options_.record_file + " was not recorded to the end");
}

void Session::follow_board() {
  if (board() == nullptr) return;
  const GridView& grid = board()->grid;
  tutor_.follow(grid);
  edit([&](CellEditor& editor) { editor.follow(grid); });
  if (!grid.reading->solved()) return;
  if (milestones_.is_reached(grid.page_id, tutor_.guidance().celebrates) && switches_.chime) chime_.play();
}

// The demo's solution spoils nothing, but that of the user's own puzzle would.
void Session::leave_demo_mode(const SourceSpec& next) {
  if (next.kind != SourceSpec::Kind::kDemo && std::exchange(mode_is_the_demos_, false))
    set_mode(settings().mode);
}

void Session::share_view_settings() {
  const ViewSettings wanted{switches_.layers, switches_.mirror, tutor_.disclosure()};
  if (std::exchange(shared_settings_, wanted) != wanted) runner_.set_view_settings(wanted);
}

void Session::set_mode(std::optional<Mode> mode) {
  tutor_.set_mode(mode);
  editor_.prefer_entries(mode != Mode::kSolution);
  share_view_settings();
  if (!view_) return;
  view_ = std::make_shared<const LiveView>(
      LiveView{view_->snapshot, {.flipped = view_->list.flipped}, view_->board, mode});
}

void Session::choose_mode(Mode mode) {
  if (!mode_is_the_demos_) settings().mode = mode;
  if (tutor_.mode() != mode) set_mode(mode);
}

void Session::type(char character) {
  bool is_taken = true;
  edit([&](CellEditor& editor) { is_taken = editor.type(character); });
  if (is_taken) return;
  const auto key = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  if (const auto* const binding = std::ranges::find(kKeys, key, &KeyBinding::key); binding != kKeys.end())
    perform(binding->action);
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
      return choose_mode(Mode::kSolution);
    case Action::kCheck:
    case Action::kHint: {
      const Mode mode = action == Action::kCheck ? Mode::kCheck : Mode::kHint;
      return tutor_.mode() == mode ? tutor_.tell_more() : choose_mode(mode);
    }
    case Action::kCandidates:
      settings().candidates = tutor_.mode() != Mode::kHint || !tutor_.disclosure().candidates;
      tutor_.show_candidates(settings().candidates);
      return choose_mode(Mode::kHint);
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
      return capture_state().controls.pages > 0 ? sources_.turn_page(1) : capture().step();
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

void Session::reveal_selected_cell() {
  const std::optional<int> cell = editor_.selection();
  if (!cell || editor_.page_id() != board()->grid.page_id || !tutor_.reveal(*cell))
    return notices_.show("In Check or Hint, click a cell with no printed digit, and press X to reveal it");
  const PageReading& reading = *board()->grid.reading;
  if (tutor_.is_revealed(*cell) && reading.entries.values[*cell] == reading.verdict.solution[*cell])
    notices_.show(fmt::format("Your digit in {} is right", reading.layout().shape.name_of(*cell)));
}

void Session::toggle_layer(Layer layer) {
  switches_.layers.toggle(layer);
  if (settings().layers.has(layer) != switches_.layers.has(layer)) settings().layers.toggle(layer);
}

void Session::select(const GridView& grid, int cell) {
  editor_.select(grid, cell);
  runner_.choose_page(grid.page_id);
}

void Session::edit(const std::function<void(CellEditor&)>& work) {
  notices_.attempt([&] { work(editor_); });
}

void Session::displayed() {
  share_view_settings();
  if (options_.benchmark_seconds > 0) counters_.displayed(view_.get());
}

bool Session::should_quit() const {
  return (quit_after_ && now_seconds() > *quit_after_) || was_interrupted();
}

}  // namespace lens::ui
