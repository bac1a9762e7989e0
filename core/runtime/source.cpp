#include "runtime/source.hpp"

#include <fmt/format.h>

#include <fstream>
#include <iostream>

#include "formats/any_text.hpp"
#include "formats/text_lines.hpp"
#include "media/camera.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/picture_folder.hpp"
#include "media/screen_source.hpp"
#include "media/stream_url.hpp"
#include "media/video_reader.hpp"
#include "runtime/detached_source.hpp"
#include "runtime/short_links.hpp"
#include "synth/scene.hpp"

namespace lens {
namespace {

class DemoSource : public FrameSource {
 public:
  std::optional<Frame> read() override {
    constexpr double kFramesPerSecond = 30;
    const double time = static_cast<double>(count_) / kFramesPerSecond;
    if (time >= synth::DemoScene::kSeconds) return std::nullopt;
    Frame frame = frame_from_bgr(scene_.render(time));
    frame.index = count_++;
    frame.time = time;
    frame.is_demo = true;
    return frame;
  }

  [[nodiscard]] double duration() const override { return synth::DemoScene::kSeconds; }

 private:
  synth::DemoScene scene_;
  long count_ = 0;
};

class PictureSource : public FrameSource {
 public:
  explicit PictureSource(Frame frame) : frame_(std::move(frame)) {}

  std::optional<Frame> read() override { return std::exchange(frame_, std::nullopt); }

 private:
  std::optional<Frame> frame_;
};

// A damaged file is reported when it is opened.
int pages_if_sound(const std::filesystem::path& file) try {
  return count_pages(file);
} catch (const std::runtime_error&) {
  return 0;
}

// None for a video, or for a text that names one, such as a playlist.
std::vector<ParsedPuzzle> puzzles_in_file(const std::filesystem::path& file) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(file, failure);
  if (failure || picture_format(file)) return {};
  const std::string extension = cv::toLowerCase(file.extension().string());
  const bool is_named_as_text =
      std::ranges::count(std::array{".txt", ".json", ".jsonl", ".csv", ".tsv", ".sdk", ".sdm", ".ss"},
                         extension) > 0;
  if (size > kLargestWholeText && !is_named_as_text) return {};
  if (size > kLargestWholeText)
    return {{.error = fmt::format("it is larger than the window's limit of {} MB; `solve` reads longer lists",
                                  kLargestWholeText / 1'000'000)}};
  std::array<char, 512> start{};
  const auto length = std::ifstream(file, std::ios::binary).read(start.data(), start.size()).gcount();
  if (!is_named_as_text && (length == 0 || std::count(start.begin(), start.begin() + length, '\0') > 0))
    return {};
  std::vector<ParsedPuzzle> found = parse_any_text(read_file(file));
  if (is_named_as_text && found.empty()) return {{.error = "it holds no puzzle"}};
  if (!is_named_as_text && !found.empty() && !found[0].error.empty() && found[0].sudokupad_key.empty())
    return {};
  return found;
}

std::vector<ParsedPuzzle> puzzles_named_by(const std::string& text) {
  std::error_code ignored;
  if (std::filesystem::exists(text, ignored)) return puzzles_in_file(text);
  if (text == "-") {
    std::vector<ParsedPuzzle> found;
    read_any_text(std::cin, [&](const ParsedPuzzle& puzzle) { found.push_back(puzzle); });
    if (found.empty()) found.emplace_back().error = "standard input holds none";
    return found;
  }
  if (is_link_or_json(text)) return parse_any_text(text);
  // A number with too few digits for a grid is a camera's.
  constexpr std::size_t kFewestCells = 16;
  if (text.size() < kFewestCells || text.find('/') != std::string::npos) return {};
  std::vector<ParsedPuzzle> found = parse_any_text(text);
  // A missing file may have a name that is mostly digits.
  if (!found.empty() && !found[0].error.empty() &&
      std::filesystem::path(text).extension().string().find_first_not_of(".0123456789") != std::string::npos)
    return {};
  return found;
}

SourceSpec of_folder(const std::string& folder) try {
  return SourceSpec::of_pictures(pictures_in(folder));
} catch (const std::runtime_error& error) {
  throw std::runtime_error(folder + ": " + error.what());
}

}  // namespace

SourceSpec SourceSpec::of_pictures(const std::vector<std::filesystem::path>& files) {
  std::vector<PicturePage> pages;
  for (const std::filesystem::path& file : files) {
    const int count = std::max(pages_if_sound(file), 1);
    for (int page = 1; page <= count; ++page) pages.push_back({file, page});
  }
  return {.kind = Kind::kPicture,
          .location = files.at(0).parent_path().string(),
          .page_count = pages.size() > 1 ? static_cast<int>(pages.size()) : 0,
          .pictures = std::make_shared<const std::vector<PicturePage>>(std::move(pages))};
}

SourceSpec SourceSpec::parse(const std::string& text) {
  if (const std::string path = without_file_scheme(text); path != text) return parse(path);
  if (ScreenPlace::parse(text)) return {Kind::kScreen, text};
  if (std::error_code ignored; std::filesystem::is_directory(text, ignored)) return of_folder(text);
  if (std::vector<ParsedPuzzle> found = puzzles_named_by(text); !found.empty()) {
    SourceSpec source = of_puzzles(std::move(found));
    std::error_code ignored;
    if (std::filesystem::exists(text, ignored)) source.location = text;
    return source;
  }
  if (is_stream_url(text)) return {Kind::kStream, text};
  if (const std::string path = camera_path(text); !path.empty())
    return camera(find_camera(list_cameras(), path, "").value_or(CameraInfo{.path = path}));
  if (!is_picture(text) || is_animation(text)) return {Kind::kVideo, text};
  return {.kind = Kind::kPicture, .location = text, .page_count = pages_if_sound(text)};
}

SourceSpec SourceSpec::camera(const CameraInfo& camera, cv::Size resolution) {
  return {Kind::kCamera, camera.path, resolution, camera.name};
}

SourceSpec SourceSpec::of_puzzles(std::vector<ParsedPuzzle> found) {
  if (!found.at(0).error.empty() && found[0].sudokupad_key.empty())
    throw std::runtime_error("Cannot open the puzzle: " + found[0].error);
  return {.kind = Kind::kPuzzle,
          .page_count = found.size() > 1 ? static_cast<int>(found.size()) : 0,
          .puzzles = std::make_shared<const std::vector<ParsedPuzzle>>(std::move(found))};
}

std::shared_ptr<const ParsedPuzzle> SourceSpec::puzzle() const {
  return puzzles ? std::shared_ptr<const ParsedPuzzle>(puzzles, &puzzles->at(page - 1)) : nullptr;
}

SourceSpec SourceSpec::with_link_fetched(const std::stop_token& stop) const {
  if (!needs_fetching()) return *this;
  std::vector<ParsedPuzzle> all = *puzzles;
  const ParsedPuzzle& found = all.at(page - 1) = fetched(*puzzle(), stop);
  // Among several, it stays with its error so that it can be turned past.
  if (!found.error.empty() && all.size() == 1)
    throw std::runtime_error("Cannot open the puzzle: " + found.error);
  SourceSpec source = *this;
  source.puzzles = std::make_shared<const std::vector<ParsedPuzzle>>(std::move(all));
  return source;
}

std::string SourceSpec::title() const {
  if (puzzles && !puzzle()->heading.title.empty()) return puzzle()->heading.title;
  if (puzzles && location.empty()) return "Puzzle from text";
  if (pictures) return pictures->at(page - 1).file.filename().string();
  if (pasted) return "Pasted picture";
  if (kind == Kind::kScreen) return "Screen";
  if (kind == Kind::kDemo) return "Demo";
  const std::string shown = without_credentials(location);
  return is_live() || shown != location ? shown : std::filesystem::path(location).filename().string();
}

std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop) {
  if (spec.kind == SourceSpec::Kind::kDemo) return std::make_unique<DemoSource>();
  if (spec.pictures) {
    const auto& [file, page] = spec.pictures->at(spec.page - 1);
    return std::make_unique<PictureSource>(load_picture(file, page));
  }
  if (spec.kind == SourceSpec::Kind::kPicture)
    return std::make_unique<PictureSource>(spec.pasted ? *spec.pasted
                                                       : load_picture(spec.location, spec.page));
  const auto open = [spec, stop]() -> std::unique_ptr<FrameSource> {
    if (spec.kind == SourceSpec::Kind::kCamera)
      return std::make_unique<Camera>(spec.location, spec.camera_name, spec.resolution, stop);
    if (spec.kind == SourceSpec::Kind::kScreen)
      return std::make_unique<ScreenSource>(ScreenPlace::parse(spec.location).value(), stop);
    return std::make_unique<VideoReader>(spec.location,
                                         VideoReaderOptions{.squares_pixels = true, .stop = stop});
  };
  return spec.is_live() ? std::make_unique<DetachedSource>(open, stop) : open();
}

}  // namespace lens
