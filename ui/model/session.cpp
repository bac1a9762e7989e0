#include "ui/model/session.hpp"

#include <fmt/format.h>
#include <iostream>

#include "overlay/shown_puzzle.hpp"
#include "platform/desktop.hpp"
#include "platform/interrupt.hpp"
#include "puzzle/words.hpp"
#include "runtime/learned_store.hpp"
#include "runtime/sentence_store.hpp"

namespace lens::ui {

Session::Session(const SessionOptions& options, const std::function<void()>& wake)
    : options_(options),
      runner_(wake),
      files_(notices_.failure_handler(), wake),
      sources_(
          runner_, settings_.values, notices_, [this](const SourceSpec& next) { prepare_for(next); }, wake),
      documents_(
          [this](int page_id, const Corrections& corrections) { runner_.correct(page_id, corrections); }),
      lessons_(learned_digits_path(), files_,
               [this](auto learned) { runner_.set_learned(std::move(learned)); }),
      confirmed_sentences_(confirmed_sentences_path(), files_,
                           [this](const Sentences& all) { runner_.set_confirmed_sentences(all); }),
      library_(library_path(), notices_, wake),
      importer_(library_, notices_, wake) {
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
  modes_ = {options.mode, mode_is_the_demos_ || is_benchmark ? Mode::kSolution : saved.mode};
  follow_mode(SourceSpec());
}

void Session::start() {
  catch_interrupts();
  outlive_closed_pipes();
  runner_.start(options_.runners);
  notices_.attempt([&] { lessons_.load(); });
  notices_.attempt([&] { confirmed_sentences_.load(); });
  sources_.open_first(options_.source);
  if (can_play_ && !options_.source && options_.benchmark_seconds == 0) show_home();
  if (!options_.record_file.empty()) exporter_.start_recording(options_.record_file);
  if (options_.benchmark_seconds > 0) quit_after_ = now_seconds() + options_.benchmark_seconds;
}

bool Session::update() {
  notices_.age();
  if (std::string failure = runner_.take_failure(); !failure.empty()) notices_.show(std::move(failure), true);
  files_.collect();
  const std::shared_ptr<const LiveView> before = view_;
  // A view that was drawn for another mode could give away what this one holds back.
  if (auto newest = runner_.view(); newest && newest->mode == tutor_.mode()) view_ = std::move(newest);
  sources_.update();
  stage_.follow(view(), capture_state(), now_seconds());
  follow_home();
  if (board() != nullptr && std::exchange(board_page_id_, board()->grid.page_id) != board()->grid.page_id) {
    modes_.start_puzzle();
    wants_original_.reset();
    was_finished_ = true;
    switches_.finish = switches_.paused = false;
  }
  follow_mode(capture_state().source);
  editor_.set_playing(is_playing());
  editor_.set_clears_marks(settings().clear_marks);
  if (!can_zoom()) viewport_ = {};
  if (!can_place_grid()) placement_.reset();
  follow_board();
  keep_board();
  shows_original_ = is_original_due();
  importer_.update();
  notices_.attempt([&] {
    if (const auto file = choosing_import_.take(); file && *file) importer_.start({(*file)->string()});
  });
  confirmed_sentences_.follow(documents_);
  share_view_settings();
  notices_.attempt([&] { exporter_.update(capture_state(), view()); });
  settings_.save_changes(files_);
  if (chime_.take_failure()) notices_.show("The chime cannot be played: no sound device was found", true);
  return view_ != before;
}

void Session::finish() {
  keep_board();
  confirmed_sentences_.follow(documents_);
  for (const StatedPuzzle& puzzle : shelf_.finish())
    std::cerr << library_.problem() << ". This was not kept; paste it to go on:\n"
              << Exporter::text_of(puzzle);
  settings_.save_changes(files_);
  if (recorder() != nullptr) exporter_.stop_recording();
  files_.finish();
  if (exporter_.has_failed(options_.record_file))
    throw std::runtime_error(options_.record_file + " was not recorded to the end");
}

void Session::follow_board() {
  if (board() == nullptr) return;
  const GridView& grid = board()->grid;
  tutor_.follow(grid);
  edit([&](CellEditor& editor) { editor.follow(grid); });
  if (const std::vector<Cell> cells = editor_.take_replaced(); !cells.empty())
    notices_.show(fmt::format("What you wrote in {} replaces what you typed. Undo brings that back",
                              names_of(editor_.layout().shape, cells)));
  if (editor_.take_refusal()) notices_.show("That digit is printed. Press Tab to correct the printed digits");
  if (const std::optional<PointedCell> pointed = runner_.take_pointed_cell();
      pointed && pointed->page_id == grid.page_id && settings().fingertip && can_play_ && !is_playing()) {
    editor_.select(grid, pointed->cell);
    notices_.show(fmt::format("{} is selected. Press {} to see its digit",
                              editor_.layout().shape.name_of(pointed->cell), keys_of(Action::kReveal)));
  }
  if (!grid.reading->solved()) return;
  const bool is_finished = tutor_.guidance().celebrates;
  if (tutor_.mode() != Mode::kSolution && !std::exchange(was_finished_, is_finished))
    switches_.finish = is_finished && is_playing();
  switches_.finish &= is_finished && is_playing();
  if (milestones_.is_reached(grid.page_id, tutor_.guidance().celebrates) && switches_.chime) chime_.play();
}

void Session::keep_board() {
  constexpr double kLongestStepSeconds = 2;  // beyond it, the computer was asleep
  const double passed =
      std::min(kLongestStepSeconds, now_seconds() - std::exchange(updated_at_, now_seconds()));
  shelf_.set_enabled(settings().library && options_.benchmark_seconds == 0);
  if (board() != nullptr) {
    const SourceSpec& source = capture_state().source;
    std::string name = source.is_live() || source.location.empty() ? "" : source.title();
    if (source.page_count > 1 && !name.empty())
      name += fmt::format(", {} {}", source.puzzles ? "puzzle" : "page", source.page);
    const PageReading& reading = *board()->grid.reading;
    bool is_finished = reading.solved() && reading.entries.mistakes.empty();
    for (Cell cell = 0; cell < std::ssize(reading.givens()); ++cell)
      is_finished &= reading.givens()[cell] + reading.entries.values[cell] != 0;
    const bool is_timed = is_playing() && is_focused_ && !switches_.library && !switches_.paused &&
                          !is_finished && tutor_.mode() != Mode::kSolution;
    shelf_.follow(view_->board, name, is_timed ? passed : 0);
  }
  shelf_.save_changes();
}

void Session::prepare_for(const SourceSpec& next) {
  stage_.restart();
  viewport_ = {};
  placement_.reset();
  modes_.start_puzzle();
  was_unspoilt_ = false;
  switches_.home &= next.kind == SourceSpec::Kind::kCamera || next.kind == SourceSpec::Kind::kDemo;
  // The demo starts in Solution mode, which must not give away the user's own puzzle.
  if (next.kind != SourceSpec::Kind::kDemo && std::exchange(mode_is_the_demos_, false))
    modes_.choose_for_picture(settings().mode);
  follow_mode(next);
}

void Session::reopen(PuzzleId id) {
  library_.ask([id](Library& library) { return library.load(id); },
               [this](const std::optional<std::optional<LibraryEntry>>& entry) {
                 if (entry && *entry) show_entry(**entry);
               });
}

void Session::show_entry(const LibraryEntry& entry) {
  const SourceSpec text = SourceSpec::of_puzzle(entry.saved.stated);
  shelf_.expect(entry.id, text.puzzle());
  put_on_board(text);
}

void Session::put_on_board(const SourceSpec& text) {
  switches_.library = switches_.home = false;
  // A camera stays on, so that a page can still be held up.
  const CaptureState& capture = capture_state();
  if (!capture.source.is_live() || !capture.has_picture || view() == nullptr ||
      !view()->snapshot.grids.empty())
    return sources_.open(text);
  runner_.put_on_board(text.puzzle());
  stage_.choose(true);
}

StatedPuzzle Session::puzzle_to_share() const {
  if (board() == nullptr) throw std::runtime_error("There is no puzzle yet; hold one up first");
  const PageReading& reading = *board()->grid.reading;
  StatedPuzzle shared{puzzle_to_show(reading)};
  if (reading.stated && !reading.corrections.layout) {
    const bool is_understood = reading.verdict.is_worked_out() || reading.stated->heading.rules_text.empty();
    if (!is_understood) shared.puzzle.layout = reading.stated->puzzle.layout;
    shared = to_pass_on(*reading.stated, shared.puzzle, reading.verdict.solution);
  } else if (reading.stated) {
    // The setter's text no longer fits once the rules have changed.
    shared.heading = {reading.stated->heading.title, reading.stated->heading.author};
  }
  const Document* document = documents_.find(board()->grid.page_id);
  if (settings_.values.export_digits && document != nullptr) shared.play = document->play();
  return shared;
}

std::optional<Question> Session::question() const {
  return board() != nullptr ? question_about(*board()->grid.reading) : std::nullopt;
}

void Session::accept_guess() {
  if (!question()) return notices_.show("There is no guess to confirm");
  const GridView& grid = board()->grid;
  // The editor is ahead of the board just after a click on another grid, and of the reading after an edit.
  if (editor_.page_id() != grid.page_id || editor_.overrides_layout()) return;
  const Guess& guess = *grid.reading->verdict.guess;
  if (!guess.unknown_sentences.empty()) {
    confirmed_sentences_.note(grid.page_id, guess);
    notices_.show("These words will not be asked about again. Undo takes that back");
  }
  editor_.set_layout(guess.layout);
}

std::string Session::timer_text() const {
  return is_playing() && settings_.values.timer ? clock_text(shelf_.seconds_on(board()->grid.page_id)) : "";
}

bool Session::can_zoom() const {
  const CaptureState& capture = capture_state();
  return !is_playing() &&
         (capture.source.is_still() || capture.paused || capture.source.kind == SourceSpec::Kind::kScreen);
}

bool Session::can_place_grid() const {
  const CaptureState& capture = capture_state();
  return !is_playing() && view_ && capture.has_picture &&
         (capture.source.kind == SourceSpec::Kind::kPicture || capture.paused) &&
         std::ranges::none_of(view_->snapshot.grids, [](const GridView& grid) {
           return grid.status() == Status::kSolved || grid.status() == Status::kReading;
         });
}

// The first call shows the corners, and the second reads what they enclose.
void Session::place_grid() {
  if (!can_place_grid())
    throw std::runtime_error("A grid can be placed on a photo or a frozen picture in which none is solved");
  if (placement_) {
    if (!GridMesh::between(placement_->corners, placement_->size).is_plausible())
      throw std::runtime_error("Put one corner on each of the grid's, in turn");
    runner_.place_grid(placement_->corners, placement_->size);
    return placement_.reset();
  }
  editor_.finish();
  placement_ = GridPlacement::within(part_in_view());
}

cv::Rect2f Session::part_in_view() const {
  const cv::Size2f frame = view_->snapshot.frame.grey.size();
  const cv::Rect2f shown = viewport_.visible();
  return {(view_->list.flipped ? 1 - shown.br().x : shown.x) * frame.width, shown.y * frame.height,
          shown.width * frame.width, shown.height * frame.height};
}

void Session::share_view_settings() {
  const ViewSettings wanted{switches_.layers, switches_.mirror, tutor_.disclosure()};
  if (std::exchange(shared_settings_, wanted) != wanted) runner_.set_view_settings(wanted);
}

StatusLine Session::status() const {
  if (home_.is_making()) return {"Making your puzzle", Mood::kBusy};
  if (switches_.paused) return {"Paused", Mood::kIdle, "Press any key, or click the board, to go on."};
  if (switches_.home && (!tutor_.mode() || capture_state().source.is_still()))
    return {"Choose a puzzle, or hold one up to the camera"};
  return status_line(capture_state(), view_.get(), tutor_, is_playing());
}

bool Session::has_original() const {
  return board() != nullptr &&
         (!board()->grid.reading->stated || !shelf_.photo_saved_with(board()->grid.page_id).pixels.empty());
}

bool Session::is_original_due() const {
  if (!is_playing() || !has_original() || editor_.edits_layout() ||
      editor_.tool() == CellEditor::Tool::kGiven)
    return false;
  const PageReading& reading = *board()->grid.reading;
  if (wants_original_) return *wants_original_;
  if (!are_rules_settled(reading, puzzle_to_show(reading).layout)) return true;
  // Marks that the solver did not need may still be the player's way in.
  const int margin =
      reading.stated ? shelf_.photo_saved_with(board()->grid.page_id).margin : margin_for(reading);
  return reading.layout().rules.empty() && margin > 0;
}

void Session::take_dropped(std::vector<std::string> paths) {
  if (switches_.library) return importer_.start(std::move(paths));
  sources_.open_dropped(std::move(paths));
}

void Session::choose_import() {
  choosing_import_.start(choose_file);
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

bool Session::may_redraw() {
  if (std::exchange(has_new_key_, false)) return true;
  const long skipped = view_ ? view_->frames_skipped : 0;
  if (!pacer_.allows(now_seconds(),
                     recorder() != nullptr && (recorder()->backlog() > 2 || skipped > frames_skipped_)))
    return false;
  frames_skipped_ = skipped;
  return true;
}

void Session::displayed() {
  share_view_settings();
  if (options_.benchmark_seconds > 0) counters_.displayed(view_.get());
}

bool Session::should_quit() const {
  return (quit_after_ && now_seconds() > *quit_after_) || was_interrupted();
}

}  // namespace lens::ui
