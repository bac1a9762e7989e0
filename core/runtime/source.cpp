#include "runtime/source.hpp"

#include "media/camera.hpp"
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

}  // namespace

SourceSpec SourceSpec::parse(const std::string& text) {
  if (is_stream_url(text)) return {Kind::kStream, text};
  if (const std::string path = camera_path(text); !path.empty())
    return camera(find_camera(list_cameras(), path, "").value_or(CameraInfo{.path = path}));
  return {is_picture(text) && !is_animation(text) ? Kind::kPicture : Kind::kVideo, text};
}

SourceSpec SourceSpec::camera(const CameraInfo& camera, cv::Size resolution) {
  return {Kind::kCamera, camera.path, resolution, camera.name};
}

SourceSpec SourceSpec::of_puzzle(Puzzle puzzle) {
  return {.kind = Kind::kPuzzle, .puzzle = std::make_shared<const Puzzle>(std::move(puzzle))};
}

std::string SourceSpec::title() const {
  if (kind == Kind::kPuzzle) return "Pasted puzzle";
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
