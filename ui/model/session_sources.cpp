// The part of Session that chooses what to look at.

#include <fmt/format.h>

#include "formats/puzzle_text.hpp"
#include "media/camera.hpp"
#include "platform/folders.hpp"
#include "ui/model/session.hpp"

namespace lens::ui {

void Session::open_first_source() {
  if (options_.source) {
    show(*options_.source);
    // A failure that comes at once shows no window. A slow source must not keep the window from opening.
    capture().wait_until_open(std::chrono::milliseconds(500));
    must_open_ = true;
    return follow_source();
  }
  const std::vector<CameraInfo> cameras = list_cameras();
  if (cameras.empty()) return open_next_camera();
  const std::optional<CameraInfo> saved = find_camera(cameras, settings().camera, settings().camera_name);
  show(saved ? SourceSpec::camera(*saved, settings().resolution) : SourceSpec::camera(best_camera(cameras)));
}

void Session::open(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) {
    settings().camera = source.location;
    settings().camera_name = source.camera_name;
    settings().resolution = source.resolution;
  }
  show(source);
}

void Session::show(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) no_camera_ = false;
  must_open_ = false;
  is_page_announced_ = false;
  // The demo's solution spoils nothing, but that of the user's own puzzle would.
  if (source.kind != SourceSpec::Kind::kDemo && std::exchange(mode_is_the_demos_, false))
    set_mode(settings().mode);
  capture().open(source);
  capture_state_ = capture().state();
}

bool Session::open_typed(std::string location) {
  location.erase(0, location.find_first_not_of(' '));
  if (location.starts_with("~/")) location.replace(0, 1, home_folder().string());
  const SourceSpec source = SourceSpec::parse(location);
  std::error_code ignored;
  if (source.kind == SourceSpec::Kind::kVideo && !std::filesystem::exists(location, ignored)) return false;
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
    notices_.show("No camera found. Plug one in, or drop a photo or a video here.");
    if (!working_source_) show({});
    return;
  }
  auto next = std::ranges::find(cameras, capture_state_.source.location, &CameraInfo::path);
  if (next == cameras.end()) return open(SourceSpec::camera(best_camera(cameras)));
  open(SourceSpec::camera(++next == cameras.end() ? cameras.front() : *next));
}

// The demo that stands in for a camera gives way to the first one that is plugged in.
void Session::watch_for_camera() {
  if (!no_camera_ || capture_state_.source.kind != SourceSpec::Kind::kDemo ||
      now_seconds() < next_camera_search_)
    return;
  next_camera_search_ = now_seconds() + 1;
  const std::vector<CameraInfo> cameras = list_cameras();
  if (cameras.empty() || best_camera(cameras).infrared) return;
  notices_.show("A camera was plugged in");
  show(SourceSpec::camera(best_camera(cameras)));
}

void Session::turn_page(int step) {
  SourceSpec source = capture_state_.source;
  source.page += step;
  if (source.page >= 1 && source.page <= capture_state_.controls.pages) show(source);
}

// A file that cannot be shown is only a notice, and the source before it carries on.
void Session::follow_source() {
  capture_state_ = capture().state();
  if (must_open_ && !capture_state_.has_picture && !capture_state_.error.empty())
    throw std::runtime_error(status().text);
  if (capture_state_.has_picture) working_source_ = capture_state_.source;
  if (capture_state_.controls.pages > 1 && !std::exchange(is_page_announced_, true)) {
    notices_.show(fmt::format("Page {} of {}. The keys , and . turn it", capture_state_.source.page,
                              capture_state_.controls.pages));
  }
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
