#include "ui/model/sources.hpp"

#include <fmt/format.h>

#include "formats/any_text.hpp"
#include "media/camera.hpp"
#include "platform/folders.hpp"
#include "ui/model/status_line.hpp"

namespace lens::ui {

void Sources::open_first(const std::optional<SourceSpec>& named) {
  if (named) {
    show(*named);
    // A failure that comes at once shows no window. A slow source must not keep the window from opening.
    runner_.capture().wait_until_open(std::chrono::milliseconds(500));
    must_open_ = true;
    return follow_source();
  }
  const std::vector<CameraInfo> cameras = list_cameras();
  if (cameras.empty()) return open_next_camera();
  const std::optional<CameraInfo> saved = find_camera(cameras, settings_.camera, settings_.camera_name);
  show(saved ? SourceSpec::camera(*saved, settings_.resolution) : SourceSpec::camera(best_camera(cameras)));
}

void Sources::update() {
  follow_source();
  watch_for_camera();
}

void Sources::open(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) {
    settings_.camera = source.location;
    settings_.camera_name = source.camera_name;
    settings_.resolution = source.resolution;
  }
  show(source);
}

void Sources::show(const SourceSpec& source) {
  if (source.kind == SourceSpec::Kind::kCamera) no_camera_ = false;
  must_open_ = false;
  is_page_announced_ = false;
  if (source.puzzle_count > 1)
    notices_.show(fmt::format("This is the first of {} puzzles", source.puzzle_count));
  before_opening_(source);
  runner_.open(source);
  refresh();
}

bool Sources::open_location(std::string location) {
  location.erase(0, location.find_first_not_of(' '));
  if (location.starts_with("~/")) location.replace(0, 1, home_folder().string());
  bool names_something = true;
  notices_.attempt([&] {
    const SourceSpec source = SourceSpec::parse(location);
    std::error_code ignored;
    names_something = source.kind != SourceSpec::Kind::kVideo || std::filesystem::exists(location, ignored);
    if (names_something) open(source);
  });
  return names_something;
}

void Sources::open_dropped(const std::string& location) {
  notices_.attempt([&] { open(SourceSpec::parse(location)); });
}

void Sources::paste(std::string_view text) {
  std::vector<ParsedPuzzle> found = parse_any_text(text);
  if (found.empty())
    return notices_.show("The clipboard holds no puzzle; copy one as text or as a link first", true);
  notices_.attempt([&] { open(SourceSpec::of_first(std::move(found))); });
}

void Sources::open_next_camera() {
  const std::vector<CameraInfo> cameras = list_cameras();
  no_camera_ = cameras.empty();
  if (no_camera_) {
    notices_.show("No camera found. Plug one in, or drop a photo or a video here.");
    if (!working_source_) show({});
    return;
  }
  auto next = std::ranges::find(cameras, state_.source.location, &CameraInfo::path);
  if (next == cameras.end()) return open(SourceSpec::camera(best_camera(cameras)));
  open(SourceSpec::camera(++next == cameras.end() ? cameras.front() : *next));
}

// The demo that stands in for a camera gives way to the first one that is plugged in.
void Sources::watch_for_camera() {
  if (!no_camera_ || state_.source.kind != SourceSpec::Kind::kDemo || now_seconds() < next_camera_search_)
    return;
  next_camera_search_ = now_seconds() + 1;
  const std::vector<CameraInfo> cameras = list_cameras();
  if (cameras.empty() || best_camera(cameras).infrared) return;
  notices_.show("A camera was plugged in");
  show(SourceSpec::camera(best_camera(cameras)));
}

void Sources::turn_page(int step) {
  SourceSpec source = state_.source;
  source.page += step;
  if (source.page >= 1 && source.page <= state_.controls.pages) show(source);
}

// A file that cannot be shown is only a notice, and the source before it carries on.
void Sources::follow_source() {
  refresh();
  if (must_open_ && !state_.has_picture && !state_.error.empty())
    throw std::runtime_error(failure_text(state_));
  if (state_.has_picture) working_source_ = state_.source;
  if (state_.controls.pages > 1 && !std::exchange(is_page_announced_, true)) {
    notices_.show(
        fmt::format("Page {} of {}. The keys , and . turn it", state_.source.page, state_.controls.pages));
  }
  const SourceSpec::Kind kind = state_.source.kind;
  const bool is_file = kind == SourceSpec::Kind::kVideo || kind == SourceSpec::Kind::kPicture;
  if (!is_file || state_.has_picture || state_.error.empty() || !working_source_) return;
  notices_.show(failure_text(state_), true);
  show(*std::exchange(working_source_, std::nullopt));
}

std::string Sources::demo_badge() const {
  if (state_.source.kind != SourceSpec::Kind::kDemo) return {};
  return no_camera_ ? "DEMO - no camera found" : "DEMO";
}

}  // namespace lens::ui
