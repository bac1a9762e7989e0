#include "runtime/source.hpp"

#include "media/camera.hpp"
#include "media/pdf_file.hpp"
#include "media/picture_file.hpp"
#include "media/stream_url.hpp"
#include "media/video_reader.hpp"
#include "pipeline/page_reading.hpp"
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

Frame printed_page(const std::shared_ptr<const Corrections>& typed) {
  constexpr int kGridPx = 864;
  const Layout& layout = *typed->layout;
  synth::PageContent content{.title = "", .layout = layout};
  for (const auto& [cell, given] : typed->givens) content.givens.push_back(given);
  Typeface typeface(FontWeight::kBold);
  synth::Dice dice(0);
  const synth::Page page = synth::print_page(content, {}, typeface, kGridPx / layout.size, dice);
  // The margin that is left holds a caption, and shows the grid's border in full.
  const int trim = std::max(0, synth::Page::kMarginCells * page.cell_px - kGridPx / 8);
  Frame frame = frame_from_bgr(
      page.pixels(cv::Rect(trim, trim, page.pixels.cols - 2 * trim, page.pixels.rows - 2 * trim)).clone());
  frame.still = true;
  frame.typed = typed;
  return frame;
}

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

SourceSpec SourceSpec::typed_page(const Layout& layout, const Board& givens) {
  Corrections typed{.layout = layout, .typed = true};
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    typed.givens[cell] = givens[cell];
    typed.entries[cell] = 0;
  }
  return {.kind = Kind::kPicture, .typed = std::make_shared<const Corrections>(std::move(typed))};
}

std::string SourceSpec::title() const {
  if (typed) return "Pasted puzzle";
  if (kind == Kind::kDemo) return "Demo";
  const std::string shown = without_credentials(location);
  return is_live() || shown != location ? shown : std::filesystem::path(location).filename().string();
}

std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop) {
  if (spec.kind == SourceSpec::Kind::kDemo) return std::make_unique<DemoSource>();
  if (spec.typed) return std::make_unique<PictureSource>(printed_page(spec.typed), 0);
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
