#include "runtime/source.hpp"

#include "media/camera.hpp"
#include "media/picture_file.hpp"
#include "media/video_reader.hpp"
#include "pipeline/page_reading.hpp"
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
  explicit PictureSource(Frame frame) : frame_(std::move(frame)) {}
  std::optional<Frame> read() override { return std::exchange(frame_, std::nullopt); }

 private:
  std::optional<Frame> frame_;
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
  std::error_code ignored;
  const bool is_number = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
  if (is_number) return {Kind::kCamera, "/dev/video" + text};
  if (is_stream_url(text)) return {Kind::kStream, text};
  if (text.starts_with("/dev/video") || std::filesystem::is_character_file(text, ignored))
    return {Kind::kCamera, text};
  return {is_picture(text) ? Kind::kPicture : Kind::kVideo, text};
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
  if (kind == Kind::kStream) return without_credentials(location);
  return kind == Kind::kCamera ? location : std::filesystem::path(location).filename().string();
}

std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop) {
  if (spec.kind == SourceSpec::Kind::kDemo) return std::make_unique<DemoSource>();
  if (spec.kind == SourceSpec::Kind::kCamera)
    return std::make_unique<Camera>(spec.location, spec.resolution, stop);
  if (spec.kind == SourceSpec::Kind::kPicture)
    return std::make_unique<PictureSource>(spec.typed ? printed_page(spec.typed)
                                                      : load_picture(spec.location));
  return std::make_unique<VideoReader>(spec.location, VideoReaderOptions{.stop = stop});
}

}  // namespace lens
