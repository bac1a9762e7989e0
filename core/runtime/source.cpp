#include "runtime/source.hpp"

#include <fstream>

#include "formats/any_text.hpp"
#include "media/camera.hpp"
#include "media/files.hpp"
#include "media/pdf_file.hpp"
#include "media/picture_file.hpp"
#include "media/stream_url.hpp"
#include "media/video_reader.hpp"
#include "runtime/detached_source.hpp"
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
    return frame;
  }

  [[nodiscard]] double duration() const override { return synth::DemoScene::kSeconds; }

 private:
  synth::DemoScene scene_;
  long count_ = 0;
};

class PictureSource : public FrameSource {
 public:
  PictureSource(Frame frame, int pages) : frame_(std::move(frame)), pages_(pages) {}
  std::optional<Frame> read() override { return std::exchange(frame_, std::nullopt); }
  [[nodiscard]] SourceControls controls() const override { return {.pages = pages_}; }

 private:
  std::optional<Frame> frame_;
  int pages_;
};

// None for a video, or for a text that names one, such as a playlist.
std::vector<ParsedPuzzle> puzzles_in_file(const std::filesystem::path& file) {
  constexpr std::uintmax_t kLargestText = 32'000'000;
  std::error_code failure;
  if (std::filesystem::file_size(file, failure) > kLargestText || failure || is_picture(file)) return {};
  const std::string extension = cv::toLowerCase(file.extension().string());
  const bool is_named_as_text =
      std::ranges::count(std::array{".txt", ".json", ".jsonl", ".csv", ".tsv", ".sdk", ".sdm", ".ss"},
                         extension) > 0;
  std::array<char, 512> start{};
  const auto length = std::ifstream(file, std::ios::binary).read(start.data(), start.size()).gcount();
  if (!is_named_as_text && (length == 0 || std::count(start.begin(), start.begin() + length, '\0') > 0))
    return {};
  std::vector<ParsedPuzzle> found = parse_any_text(read_file(file));
  if (is_named_as_text && found.empty()) return {{.error = "it holds no puzzle"}};
  if (!is_named_as_text && !found.empty() && !found[0].error.empty()) return {};
  return found;
}

std::vector<ParsedPuzzle> puzzles_named_by(const std::string& text) {
  std::error_code ignored;
  if (std::filesystem::exists(text, ignored)) return puzzles_in_file(text);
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

}  // namespace

SourceSpec SourceSpec::parse(const std::string& text) {
  if (std::vector<ParsedPuzzle> found = puzzles_named_by(text); !found.empty())
    return of_first(std::move(found));
  if (is_stream_url(text)) return {Kind::kStream, text};
  if (const std::string path = camera_path(text); !path.empty())
    return camera(find_camera(list_cameras(), path, "").value_or(CameraInfo{.path = path}));
  return {is_picture(text) && !is_animation(text) ? Kind::kPicture : Kind::kVideo, text};
}

SourceSpec SourceSpec::camera(const CameraInfo& camera, cv::Size resolution) {
  return {Kind::kCamera, camera.path, resolution, camera.name};
}

SourceSpec SourceSpec::of_puzzle(StatedPuzzle stated) {
  return {.kind = Kind::kPuzzle, .puzzle = std::make_shared<const StatedPuzzle>(std::move(stated))};
}

SourceSpec SourceSpec::of_first(std::vector<ParsedPuzzle> found) {
  if (!found.at(0).error.empty()) throw std::runtime_error("Cannot open the puzzle: " + found[0].error);
  SourceSpec source = of_puzzle(std::move(static_cast<StatedPuzzle&>(found[0])));
  source.puzzle_count = static_cast<int>(found.size());
  return source;
}

std::string SourceSpec::title() const {
  if (kind == Kind::kPuzzle)
    return puzzle->heading.title.empty() ? "Puzzle from text" : puzzle->heading.title;
  if (kind == Kind::kDemo) return "Demo";
  const std::string shown = without_credentials(location);
  return is_live() || shown != location ? shown : std::filesystem::path(location).filename().string();
}

std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop) {
  if (spec.kind == SourceSpec::Kind::kDemo) return std::make_unique<DemoSource>();
  if (spec.kind == SourceSpec::Kind::kPicture) {
    const int pages =
        picture_format(spec.location) == PictureFormat::kPdf ? PdfFile(spec.location).page_count() : 0;
    return std::make_unique<PictureSource>(load_picture(spec.location, spec.page), pages);
  }
  const auto open = [spec, stop]() -> std::unique_ptr<FrameSource> {
    if (spec.kind == SourceSpec::Kind::kCamera)
      return std::make_unique<Camera>(spec.location, spec.camera_name, spec.resolution, stop);
    return std::make_unique<VideoReader>(spec.location, VideoReaderOptions{.stop = stop});
  };
  return spec.is_live() ? std::make_unique<DetachedSource>(open, stop) : open();
}

}  // namespace lens
