#include "runtime/source.hpp"

#include "media/camera.hpp"
#include "media/picture_file.hpp"
#include "media/video_reader.hpp"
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
  explicit PictureSource(const std::string& file) : frame_(load_picture(file)) {}
  std::optional<Frame> read() override { return std::exchange(frame_, std::nullopt); }

 private:
  std::optional<Frame> frame_;
};

}  // namespace

SourceSpec SourceSpec::parse(const std::string& text) {
  std::error_code ignored;
  const bool is_number = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
  if (is_number) return {Kind::kCamera, "/dev/video" + text};
  if (is_stream_url(text)) return {Kind::kStream, text};
  if (text.starts_with("/dev/video") || std::filesystem::is_character_file(text, ignored))
    return {Kind::kCamera, text};
  return {is_picture(text) ? Kind::kPicture : Kind::kVideo, text};
}

std::string SourceSpec::title() const {
  if (kind == Kind::kDemo) return "Demo";
  if (kind == Kind::kStream) return without_credentials(location);
  return kind == Kind::kCamera ? location : std::filesystem::path(location).filename().string();
}

std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop) {
  if (spec.kind == SourceSpec::Kind::kDemo) return std::make_unique<DemoSource>();
  if (spec.kind == SourceSpec::Kind::kCamera)
    return std::make_unique<Camera>(spec.location, spec.resolution, stop);
  if (spec.kind == SourceSpec::Kind::kPicture) return std::make_unique<PictureSource>(spec.location);
  return std::make_unique<VideoReader>(spec.location, VideoReaderOptions{.stop = stop});
}

}  // namespace lens
