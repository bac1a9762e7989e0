#include "ui/model/sources.hpp"

#include <fmt/format.h>

#include "formats/any_text.hpp"
#include "formats/text_lines.hpp"
#include "media/camera.hpp"
#include "media/picture_file.hpp"
#include "media/screen_source.hpp"
#include "platform/desktop.hpp"
#include "platform/folders.hpp"
#include "ui/model/status_line.hpp"

namespace lens::ui {
namespace {

SourceSpec source_of(const std::vector<std::string>& locations) {
  if (locations.size() == 1) return SourceSpec::parse(locations[0]);
  const std::vector<std::filesystem::path> files(locations.begin(), locations.end());
  if (!std::ranges::all_of(files, is_picture))
    throw std::runtime_error("Several files open together only if all are pictures");
  return SourceSpec::of_pictures(files);
}

// A file manager copies each as its path or address, on a line of its own.
std::vector<std::string> files_named_in(const std::string& text) {
  std::vector<std::string> files;
  for (const std::string_view line : words_of(text, "\r\n")) {
    if (line == "copy" || line == "cut" || line.starts_with("x-special/"))
      continue;  // as GNOME's starts the list
    const std::string& path = files.emplace_back(without_file_scheme(std::string(line)));
    if (std::error_code ignored; path.starts_with('/') && std::filesystem::exists(path, ignored)) continue;
    if (path != line) throw std::runtime_error(path + ": no such file");
    return {};
  }
  return files;
}

}  // namespace

void Sources::open_first(const std::optional<SourceSpec>& named) {
  if (named) {
    show(named->with_link_fetched());
    // A failure that comes at once shows no window. A slow source must not keep the window from opening.
    runner_.capture().wait_until_open(std::chrono::milliseconds(500));
    must_open_ = true;
    return follow_source();
  }
  cameras_ = list_cameras();
  open_last_camera();
}

void Sources::open_camera() {
  if (!state_.source.is_live()) with_cameras([this] { open_last_camera(); });
}

void Sources::open_last_camera() {
  if (cameras_.empty()) return open_camera_after_present();
  const std::optional<CameraInfo> saved = find_camera(cameras_, settings_.camera, settings_.camera_name);
  show_unchosen(saved ? SourceSpec::camera(*saved, settings_.resolution)
                      : SourceSpec::camera(best_camera(cameras_)));
}

void Sources::update() {
  clerk_.collect();
  follow_source();
  try_another_camera();
  collect_errands();
  watch_for_camera();
}

void Sources::collect_errands() {
  for (auto* errand : {&choosing_, &pasting_, &fetching_}) {
    notices_.attempt([&] {
      if (const auto result = errand->take(); result && *result) open(**result);
    });
  }
}

void Sources::choose_file() {
  choosing_.start([](const std::stop_token& stop) {
    const std::optional<std::filesystem::path> file = lens::choose_file(stop);
    return file ? std::optional(SourceSpec::parse(file->string())) : std::nullopt;
  });
}

void Sources::remember(const SourceSpec& source) {
  constexpr std::size_t kMostRecentFiles = 8;
  std::error_code error;
  if (source.is_live() || !std::filesystem::is_regular_file(source.location, error)) return;
  const std::string file = std::filesystem::absolute(source.location, error).lexically_normal().string();
  std::vector<std::string>& recent = settings_.recent_files;
  std::erase(recent, file);
  recent.insert(recent.begin(), file);
  recent.resize(std::min(recent.size(), kMostRecentFiles));
}

void Sources::narrow_screen_to(const cv::Rect& part) {
  ScreenPlace place = ScreenPlace::parse(state_.source.location).value();
  place.region = part + place.region.tl();
  show({SourceSpec::Kind::kScreen, place.text()});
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
  fetching_.abandon();
  if (source.needs_fetching()) {
    notices_.show("Fetching the puzzle from SudokuPad");
    return fetching_.start([source](const std::stop_token& stop) { return source.with_link_fetched(stop); });
  }
  if (source.kind == SourceSpec::Kind::kCamera) no_camera_ = false;
  must_open_ = false;
  tried_cameras_.clear();
  is_remembered_ = false;
  if (source.page_count > 1)
    notices_.show(fmt::format("{} {} of {}. The keys , and . turn to the others",
                              source.puzzles ? "Puzzle" : "Page", source.page, source.page_count));
  before_opening_(source);
  runner_.open(source);
  refresh();
}

bool Sources::open_location(std::string location) {
  location.erase(0, location.find_first_not_of(' '));
  if (location.starts_with("~/")) location.replace(0, 1, home_folder().string());
  if (std::error_code ignored; std::filesystem::exists(without_file_scheme(location), ignored)) {
    open_dropped({location});
    return true;
  }
  bool names_something = true;
  notices_.attempt([&] {
    const SourceSpec source = SourceSpec::parse(location);
    names_something = source.kind != SourceSpec::Kind::kVideo;
    if (names_something) open(source);
  });
  return names_something;
}

void Sources::open_dropped(std::vector<std::string> locations) {
  clerk_.post([locations = std::move(locations)] { return source_of(locations); },
              [this](const SourceSpec& source) { open(source); });
}

void Sources::paste(std::string text) {
  struct Pasted {
    std::vector<std::string> files;
    std::vector<ParsedPuzzle> puzzles;
  };
  clerk_.post(
      [text = std::move(text)] {
        Pasted pasted{files_named_in(text)};
        if (pasted.files.empty()) pasted.puzzles = parse_any_text(text);
        return pasted;
      },
      [this](Pasted pasted) {
        if (!pasted.files.empty()) return open_dropped(std::move(pasted.files));
        if (pasted.puzzles.empty() ||
            (!pasted.puzzles[0].error.empty() && pasted.puzzles[0].sudokupad_key.empty()))
          return paste_picture(std::move(pasted.puzzles));
        open(SourceSpec::of_puzzles(std::move(pasted.puzzles)));
      });
}

// `found` has what is wrong with the clipboard's text, in case it holds no picture either.
void Sources::paste_picture(std::vector<ParsedPuzzle> found) {
  pasting_.start([found = std::move(found)](const std::stop_token& stop) -> std::optional<SourceSpec> {
    std::string png;
    try {
      png = clipboard_picture(stop);
    } catch (const std::runtime_error&) {
      if (found.empty()) throw;
    }
    if (!png.empty())
      return SourceSpec{.kind = SourceSpec::Kind::kPicture,
                        .pasted = std::make_shared<const Frame>(decode_picture(png))};
    if (found.empty())
      throw std::runtime_error(
          "The clipboard holds no puzzle; copy one as a picture, as text or as a link first");
    return SourceSpec::of_puzzles(found);
  });
}

// Waking a camera to ask for its name can take a good part of a second.
void Sources::with_cameras(std::function<void()> then) {
  ++listings_;
  clerk_.post(list_cameras, [this, then = std::move(then)](std::vector<CameraInfo> cameras) {
    --listings_;
    cameras_ = std::move(cameras);
    then();
  });
}

void Sources::list_choices() {
  with_cameras([] {});
  clerk_.post(list_screen_choices,
              [this](std::vector<ScreenChoice> screens) { screens_ = std::move(screens); });
}

void Sources::open_next_camera() {
  with_cameras([this] { open_camera_after_present(); });
}

void Sources::open_camera_after_present() {
  no_camera_ = cameras_.empty();
  if (no_camera_) {
    notices_.show("No camera found. Plug one in, or drop a photo or a video here.");
    if (!working_source_) show({});
    return;
  }
  auto next = std::ranges::find(cameras_, state_.source.location, &CameraInfo::path);
  if (next == cameras_.end()) return open(SourceSpec::camera(best_camera(cameras_)));
  open(SourceSpec::camera(++next == cameras_.end() ? cameras_.front() : *next));
}

// The demo that stands in for a camera gives way to the first one that is plugged in.
void Sources::watch_for_camera() {
  const auto is_standing_in = [this] { return no_camera_ && state_.source.kind == SourceSpec::Kind::kDemo; };
  if (!is_standing_in() || listings_ > 0 || now_seconds() < next_camera_search_) return;
  next_camera_search_ = now_seconds() + 1;
  with_cameras([this, is_standing_in] {
    if (!is_standing_in() || cameras_.empty() || best_camera(cameras_).infrared) return;
    notices_.show("A camera was plugged in");
    show_unchosen(SourceSpec::camera(best_camera(cameras_)));
  });
}

void Sources::show_unchosen(const SourceSpec& camera) {
  std::vector<SourceSpec> tried = std::move(tried_cameras_);
  show(camera);
  tried.push_back(camera);
  tried_cameras_ = std::move(tried);
}

// If none works, it is the first whose error stays on show.
void Sources::try_another_camera() {
  if (state_.has_picture) tried_cameras_.clear();
  if (tried_cameras_.empty() || state_.error.empty()) return;
  for (const CameraInfo& camera : cameras_) {
    if (camera.infrared || !camera.problem.empty() ||
        std::ranges::count(tried_cameras_, camera.path, &SourceSpec::location) > 0)
      continue;
    notices_.show(fmt::format("{}. Trying {} instead", failure_text(state_), camera.path));
    return show_unchosen(SourceSpec::camera(camera));
  }
  const std::vector<SourceSpec> tried = std::exchange(tried_cameras_, {});
  if (tried.size() > 1) show(tried.front());
}

void Sources::turn_page(int step) {
  go_to_page(state_.source.page + step);
}

void Sources::go_to_page(int page) {
  SourceSpec source = state_.source;
  page = std::clamp(page, 1, std::max(source.page_count, 1));
  if (std::exchange(source.page, page) != page) show(source);
}

// A file that cannot be shown is only a notice, and the source before it carries on.
void Sources::follow_source() {
  refresh();
  if (must_open_ && !state_.has_picture && !state_.error.empty())
    throw std::runtime_error(failure_text(state_));
  if (state_.has_picture) working_source_ = state_.source;
  if (state_.has_picture && !std::exchange(is_remembered_, true)) remember(state_.source);
  const SourceSpec::Kind kind = state_.source.kind;
  const bool is_file = kind == SourceSpec::Kind::kVideo || kind == SourceSpec::Kind::kPicture;
  // A page that cannot be read stays, with its error, so that it can be turned past.
  if (!is_file || state_.has_picture || state_.error.empty() || !working_source_ || state_.source.page > 1 ||
      state_.source.pictures)
    return;
  notices_.show(failure_text(state_), true);
  show(*std::exchange(working_source_, std::nullopt));
}

std::string Sources::demo_badge() const {
  if (state_.source.kind != SourceSpec::Kind::kDemo) return {};
  return no_camera_ ? "DEMO - no camera found" : "DEMO";
}

}  // namespace lens::ui
