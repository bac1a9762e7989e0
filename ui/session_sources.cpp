// The part of Session that chooses what to look at.

#include <fmt/format.h>

#include "media/camera_list.hpp"
#include "sudoku/puzzle_text.hpp"
#include "ui/session.hpp"

namespace lens::ui {

void Session::open_first_source() {
  if (options_.source) {
    show(*options_.source);
    capture_state_ = capture().wait_until_open();
    if (!capture_state_.error.empty()) throw std::runtime_error(status().text);
    return;
  }
  const std::vector<CameraInfo> cameras = list_cameras();
  if (cameras.empty()) return open_next_camera();
  const auto saved = std::ranges::find(cameras, settings().camera, &CameraInfo::path);
  if (saved == cameras.end()) return show({SourceSpec::Kind::kCamera, cameras[0].path});
  show({SourceSpec::Kind::kCamera, saved->path, settings().resolution});
}

void Session::open(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) {
    settings().camera = source.location;
    settings().resolution = source.resolution;
  }
  show(source);
}

void Session::show(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) no_camera_ = false;
  // The demo's solution spoils nothing, but that of the user's own puzzle would.
  if (source.kind != SourceSpec::Kind::kDemo && std::exchange(mode_is_the_demos_, false))
    set_mode(settings().mode);
  capture().open(source);
  capture_state_ = capture().state();
}

bool Session::open_typed(std::string location) {
  const char* home = std::getenv("HOME");
  if (location.starts_with("~/") && home != nullptr) location.replace(0, 1, home);
  const SourceSpec source = SourceSpec::parse(location);
  std::error_code ignored;
  if (source.kind == SourceSpec::Kind::kVideo && !std::filesystem::exists(location, ignored)) {
    notices_.show("There is no such file. A stream's address starts with http:// or rtsp://", true);
    return false;
  }
  open(source);
  return true;
}

void Session::paste(std::string_view text) {
  const std::vector<ParsedPuzzle> found = parse_puzzles(text);
  if (found.empty()) return notices_.show("The clipboard holds no puzzle; copy one as text first", true);
  const ParsedPuzzle& first = found.front();
  if (!first.error.empty()) return notices_.show(fmt::format("Cannot paste: {}", first.error), true);
  if (found.size() > 1) notices_.show(fmt::format("This is the first of {} puzzles", found.size()));
  open(SourceSpec::typed_page(first.layout, first.givens));
}

void Session::open_next_camera() {
  const std::vector<CameraInfo> cameras = list_cameras();
  no_camera_ = cameras.empty();
  if (no_camera_) {
    notices_.show("No camera found. Plug one in and press C, or drop a photo or a video here.");
    if (!working_source_) show({});
    return;
  }
  auto next = std::ranges::find(cameras, capture_state_.source.location, &CameraInfo::path);
  if (next == cameras.end() || ++next == cameras.end()) next = cameras.begin();
  open({SourceSpec::Kind::kCamera, next->path});
}

// A file that cannot be shown is only a notice, and the source before it carries on.
void Session::follow_source() {
  capture_state_ = capture().state();
  if (capture_state_.has_picture) working_source_ = capture_state_.source;
  const SourceSpec::Kind kind = capture_state_.source.kind;
  const bool is_file = kind == SourceSpec::Kind::kVideo || kind == SourceSpec::Kind::kPicture;
  if (!is_file || capture_state_.has_picture || capture_state_.error.empty() || !working_source_) return;
  notices_.show(status().text, true);
  show(*std::exchange(working_source_, std::nullopt));
}

std::string Session::demo_badge() const {
  if (capture_state_.source.kind != SourceSpec::Kind::kDemo) return {};
  return no_camera_ ? "DEMO - no camera found" : "DEMO";
}

}  // namespace lens::ui
