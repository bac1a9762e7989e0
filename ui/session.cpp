#include "ui/session.hpp"

#include <iostream>

#include "media/camera_list.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/user_folders.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/learned_store.hpp"

namespace lens::ui {

Session::Session(const SessionOptions& options, std::function<void()> wake)
    : options_(options),
      runner_(std::move(wake)),
      editor_(runner_, learned_digits_path()),
      switches_{.view = {options.layers}, .fullscreen = options.fullscreen} {}

void Session::start() {
  catch_interrupts();
  runner_.start();
  runner_.set_view_settings(switches_.view);
  attempt([&] { editor_.load_learned(); });
  if (options_.source) {
    open(*options_.source);
    capture_state_ = capture().wait_until_open();
    if (!capture_state_.error.empty()) throw std::runtime_error(status().text);
  } else {
    open_next_camera();
  }
  if (!options_.record_file.empty()) start_recording(options_.record_file);
  start_time_ = now_seconds();
}

bool Session::update() {
  if (const std::string failure = runner_.failure(); !failure.empty()) throw std::runtime_error(failure);
  const std::shared_ptr<const LiveView> before = std::exchange(view_, runner_.view());
  follow_source();
  follow_board();
  if (recorder_ && !recorder_->error().empty()) attempt([&] { stop_recording(); });
  if (chime_.take_failure()) notify("The chime cannot be played: no sound device was found", true);
  if (notice_ && now_seconds() > notice_->until) notice_.reset();
  return view_ != before;
}

void Session::finish() {
  if (recorder_) stop_recording();
}

// A file that cannot be shown is only a notice, and the source before it carries on.
void Session::follow_source() {
  capture_state_ = capture().state();
  if (capture_state_.has_picture) working_source_ = capture_state_.source;
  const SourceSpec::Kind kind = capture_state_.source.kind;
  const bool is_file = kind == SourceSpec::Kind::kVideo || kind == SourceSpec::Kind::kPicture;
  if (!is_file || capture_state_.has_picture || capture_state_.error.empty() || !working_source_) return;
  notify(status().text, true);
  open(*std::exchange(working_source_, std::nullopt));
}

void Session::follow_board() {
  if (board() == nullptr) return;
  const GridView& grid = board()->grid;
  const bool is_new_page = std::exchange(board_page_id_, grid.page_id) != grid.page_id;
  if (is_new_page && editor_.selection() && editor_.selection()->page_id != grid.page_id) editor_.deselect();
  if (grid.reading->solved() && std::exchange(announced_page_id_, grid.page_id) != grid.page_id &&
      switches_.chime)
    chime_.play();
}

void Session::type(char character) {
  if (editor_.selection() && character >= '0' && character <= '9')
    return correct_selected_cell(character - '0');
  const auto key = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  if (const auto* const binding = std::ranges::find(kKeys, key, &KeyBinding::key); binding != kKeys.end())
    perform(binding->action);
  if (const auto* const info = std::ranges::find(kLayers, key, &LayerInfo::key); info != kLayers.end())
    toggle_layer(info->layer);
}

void Session::perform(Action action) {
  attempt([&] { dispatch(action); });
  capture_state_ = capture().state();
}

void Session::dispatch(Action action) {
  switch (action) {
    case Action::kFreeze:
      return capture().set_paused(!capture_state_.paused &&
                                  capture_state_.source.kind != SourceSpec::Kind::kPicture);
    case Action::kStep:
      return capture().step();
    case Action::kLoop:
      notify(capture_state_.looping ? "Videos stop at their end" : "Videos loop");
      return capture().set_looping(!capture_state_.looping);
    case Action::kSnapshot:
      return save_snapshot();
    case Action::kRecord:
      return recorder_ ? stop_recording() : start_recording(new_recording_path());
    case Action::kNextSource:
      return open_next_camera();
    case Action::kMirror:
      switches_.view.mirror = !switches_.view.mirror;
      return runner_.set_view_settings(switches_.view);
    case Action::kChime:
      switches_.chime = !switches_.chime;
      if (switches_.chime) chime_.play();
      return notify(switches_.chime ? "A chime sounds when a puzzle is solved" : "The chime is off");
    case Action::kUndo:
      return editor_.undo(board_page_id_);
    case Action::kBoard:
      switches_.board = !switches_.board;
      return;
    case Action::kFullscreen:
      switches_.fullscreen = !switches_.fullscreen;
      return;
    case Action::kHelp:
      switches_.help = !switches_.help;
      return;
    case Action::kQuit:
      quit_ = true;
      return;
  }
}

void Session::open(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) no_camera_ = false;
  capture().open(source);
  capture_state_ = capture().state();
}

bool Session::open_typed(std::string location) {
  const char* home = std::getenv("HOME");
  if (location.starts_with("~/") && home != nullptr) location.replace(0, 1, home);
  const SourceSpec source = SourceSpec::parse(location);
  std::error_code ignored;
  if (source.kind == SourceSpec::Kind::kVideo && !std::filesystem::exists(location, ignored)) {
    notify("There is no such file. A stream's address starts with http:// or rtsp://", true);
    return false;
  }
  open(source);
  return true;
}

void Session::open_next_camera() {
  const std::vector<CameraInfo> cameras = list_cameras();
  no_camera_ = cameras.empty();
  if (no_camera_) {
    notify("No camera found. Plug one in and press C, or drop a photo or a video here.");
    if (!working_source_) open({});
    return;
  }
  auto next = std::ranges::find(cameras, capture_state_.source.location, &CameraInfo::path);
  if (next == cameras.end() || ++next == cameras.end()) next = cameras.begin();
  open({SourceSpec::Kind::kCamera, next->path});
}

void Session::toggle_layer(Layer layer) {
  switches_.view.layers.toggle(layer);
  runner_.set_view_settings(switches_.view);
}

void Session::correct_selected_cell(int given) {
  const auto& selection = editor_.selection();
  if (!selection || !view_) return;
  // A grid that was just clicked on the video may not have reached the board yet.
  const auto in_view = std::ranges::find(view_->snapshot.grids, selection->page_id, &GridView::page_id);
  const GridView* grid = in_view != view_->snapshot.grids.end() ? &*in_view : nullptr;
  if (board() != nullptr && board()->grid.page_id == selection->page_id) grid = &board()->grid;
  if (grid != nullptr && grid->reading) attempt([&] { editor_.correct(given, *grid->reading); });
}

void Session::forget_learned() {
  attempt([&] {
    editor_.forget_learned();
    notify("The learned digits are forgotten");
  });
}

void Session::save_snapshot() {
  if (!view_) throw std::runtime_error("There is no picture to save yet");
  const std::filesystem::path file = new_snapshot_path();
  write_file(file, encode_picture(CpuPainter().paint(view_->snapshot.frame.colour, view_->list), file));
  notify("Snapshot saved as " + file.string());
}

void Session::start_recording(const std::filesystem::path& file) {
  recorder_ = std::make_shared<Recorder>(file);
  recorder_->start();
  runner_.set_recorder(recorder_);
}

void Session::stop_recording() {
  runner_.set_recorder(nullptr);
  const std::shared_ptr<Recorder> recorder = std::exchange(recorder_, nullptr);
  recorder->finish();
  counters_.recorded(recorder->written());
  if (!recorder->error().empty()) throw std::runtime_error(recorder->error());
  if (recorder->written() == 0) return notify("Nothing was recorded, as there was no picture");
  const std::string saved = "Recording saved as " + recorder->file().string();
  std::cerr << saved << '\n';
  notify(saved);
}

void Session::displayed() {
  if (options_.benchmark_seconds > 0) counters_.displayed(view_.get());
}

std::string Session::demo_badge() const {
  if (capture_state_.source.kind != SourceSpec::Kind::kDemo) return {};
  return no_camera_ ? "DEMO - no camera found" : "DEMO";
}

bool Session::should_quit() const {
  const bool time_is_up =
      options_.benchmark_seconds > 0 && now_seconds() > start_time_ + options_.benchmark_seconds;
  return quit_ || time_is_up || was_interrupted();
}

void Session::notify(std::string text, bool is_error) {
  // Long enough to read, and to note down a path.
  const double seconds = 2.5 + 0.07 * static_cast<double>(text.size());
  notice_ = Notice{std::move(text), is_error, now_seconds() + seconds};
}

void Session::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    notify(error.what(), true);
  }
}

}  // namespace lens::ui
