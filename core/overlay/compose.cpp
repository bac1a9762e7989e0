#include "overlay/compose.hpp"

#include "overlay/guidance_layer.hpp"
#include "overlay/marks_layer.hpp"
#include "vision/imgproc.hpp"

namespace lens {
namespace {

// The print's own softness, and whatever has widened the grid's lines since it was measured.
cv::Point2f blur_of(const GridView& grid) {
  const auto sigma = [&](float width, float width_then) {
    constexpr float kVariancePerSquaredWidth = 0.11F;  // between a streak's and a defocus's
    constexpr float kNoise = 0.0003F;
    const float added =
        std::max(0.0F, kVariancePerSquaredWidth * (width * width - width_then * width_then) - kNoise);
    return std::hypot(grid.reading->seen.print.style.softness, std::sqrt(added));
  };
  const cv::Point2f widths = grid.lines.line_widths();
  return {sigma(widths.x, grid.reading->seen.print.line_widths.x),
          sigma(widths.y, grid.reading->seen.print.line_widths.y)};
}

Caption caption_of(const Guidance& guidance, const Shape& shape, const GridMesh& mesh) {
  constexpr std::array<Colour, 3> kByTone = {{{140, 190, 255}, {90, 224, 156}, {255, 130, 125}}};
  Caption caption{guidance.headline, guidance.detail, kByTone[static_cast<std::size_t>(guidance.tone)],
                  cv::boundingRect(mesh.corners())};
  for (const auto* cells : {&guidance.area, &guidance.pattern, &guidance.ringed, &guidance.illegible}) {
    for (const int cell : *cells) caption.marks.push_back(mesh.cell_center(shape.square_of(cell)));
  }
  return caption;
}

}  // namespace

DrawList compose(const Snapshot& snapshot, const ComposeOptions& options, const StatsHistory& stats) {
  DrawList list{.flipped = options.flipped};
  const auto last_column = static_cast<float>(snapshot.frame.grey.cols - 1);
  const auto flip = [&](cv::Point2f point) { return cv::Point2f(last_column - point.x, point.y); };
  for (const GridView& grid : snapshot.grids) {
    if (!grid.reading) continue;
    const PageReading& reading = *grid.reading;
    const GridMesh shown = options.flipped ? grid.lines.mesh.mapped(flip) : grid.lines.mesh;
    const Guidance guidance = guide(grid, options.disclosure);
    add_guidance({reading.layout(), shown, grid.paper, reading.seen.print.style, blur_of(grid),
                  reading.seen.print.is_light, grid.opacity},
                 guidance, snapshot.frame.time, list);
    if (options.layers.has(Layer::kMarks)) {
      add_marks_layer(reading, shown, list);
    } else {
      add_doubts_layer(reading, shown, list);
    }
    if (!guidance.headline.empty() && options.disclosure.mode != Mode::kSolution)
      list.captions.push_back(caption_of(guidance, reading.layout().shape, shown));
  }
  add_debug_layers(snapshot, options.layers, stats, list);
  return list;
}

}  // namespace lens
