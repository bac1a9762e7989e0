#include "overlay/debug_layers.hpp"

#include "read/digits/symbols.hpp"

#include <fmt/format.h>

#include <functional>
#include <numeric>

#include "vision/cells/cell_cutter.hpp"

namespace lens {
namespace {

constexpr Colour kGood{60, 220, 130};
constexpr Colour kWarn{255, 190, 60};
constexpr Colour kBad{255, 90, 90};
constexpr Colour kCool{90, 170, 255};
constexpr Colour kText{235, 238, 242};
constexpr Colour kBackdrop{14, 17, 22, 215};

// Sizes are in `unit_`, which is a pixel at 720p, so that the layers look the same at any resolution.
class DebugComposer {
 public:
  DebugComposer(const Snapshot& snapshot, DrawList& list)
      : snapshot_(snapshot),
        list_(list),
        frame_(snapshot.frame.grey.size()),
        unit_(std::min(frame_.height / 720, frame_.width / 960)) {}

  void threshold() {
    cv::Mat shown;
    if (list_.flipped) cv::flip(snapshot_.debug.thresholded, shown, 1);
    add(Inset{list_.flipped ? shown : snapshot_.debug.thresholded, {{}, frame_}});
  }

  void candidates() {
    for (const SearchLog::Candidate& candidate : snapshot_.debug.candidates) {
      const bool accepted = candidate.rejection.empty();
      Polyline outline{.colour = accepted ? kGood : kBad, .width = 2.5F * unit_, .closed = true};
      for (const cv::Point2f corner : candidate.outline) outline.points.push_back(shown(corner));
      const cv::Point2f top = std::ranges::min(outline.points, {}, [](cv::Point2f p) { return p.x + p.y; });
      const Colour colour = outline.colour;
      add(std::move(outline));
      tag(accepted ? "sudoku" : std::string(candidate.rejection), top, colour);
    }
  }

  void mesh() {
    for (const GridView& grid : snapshot_.grids) {
      const GridMesh& mesh = grid.lines.mesh;
      for (int line = 0; line <= mesh.size(); ++line) {
        for (int cell = 0; cell < mesh.size(); ++cell) {
          side(mesh.crossing(line, cell), mesh.crossing(line, cell + 1), grid.lines.side(0, line, cell));
          side(mesh.crossing(cell, line), mesh.crossing(cell + 1, line), grid.lines.side(1, line, cell));
        }
      }
      for (const cv::Point2f point : mesh.crossings()) add(Dot{shown(point), 2.5F * unit_, kWarn});
      tag(fmt::format("grid {}: {} of {} sides", grid.id, grid.lines.sides_seen(), grid.lines.sides.size()),
          shown(mesh.crossing(0, 0)), kGood);
    }
  }

  void rectified() {
    if (snapshot_.debug.rectified.empty()) return;
    add(Inset{snapshot_.debug.rectified, titled_panel("Rectified", {12, 12}, {216, 216})});
  }

  void cells() {
    if (snapshot_.grids.empty() || !snapshot_.grids[0].reading || snapshot_.grids[0].reading->stated) return;
    const PageReading& reading = *snapshot_.grids[0].reading;
    const int size = snapshot_.grids[0].lines.mesh.size();
    constexpr int kPitch = kCropPx + 12;
    cv::Mat sheet(size * kPitch, size * kPitch, CV_8U, cv::Scalar(24));
    const cv::Rect2f area = titled_panel("Cells: digit and confidence (%)", {12, 280}, {378, 378});
    add(Inset{sheet, area});  // shares the pixels that are filled in below
    const float scale = area.width / static_cast<float>(sheet.cols);
    for (int cell = 0; cell < size * size; ++cell) {
      const cv::Point corner = cv::Point(cell % size, cell / size) * kPitch + cv::Point(6, 0);
      if (const cv::Mat& crop = reading.seen.cells[cell].crop; !crop.empty()) {
        crop.convertTo(sheet(cv::Rect(corner, crop.size())), CV_8U, -1.5, 330);
      }
      const ContentOdds odds = reading.seen.cells[cell].content.odds();
      const int best = static_cast<int>(std::ranges::max_element(odds) - odds.begin());
      const std::string name = best == kNotesClass   ? "n"
                               : best == kBlankClass ? "."
                               : best > kSymbolCount ? symbol_name(best - kSymbolCount) + 'w'
                                                     : symbol_name(best);
      add(Label{fmt::format("{} {:.0f}", name, 100 * odds[best]),
                area.tl() + cv::Point2f(corner + cv::Point(-2, kCropPx - 2)) * scale, 11.5F * unit_,
                odds[best] > 0.97F  ? kGood
                : odds[best] > 0.7F ? kWarn
                                    : kBad});
    }
  }

  void stats(const StatsHistory& history) {
    struct Plot {
      std::string_view name;
      Colour colour;
      double ceiling;
      std::function<double(const FrameStats&)> value;
    };
    const std::array<Plot, 5> plots = {{
        {"frame ms", kGood, 70, [](const FrameStats& frame) { return frame.interval_ms; }},
        {"track ms", kCool, 5, [](const FrameStats& frame) { return frame.ms.track; }},
        {"detect ms", kWarn, 15, [](const FrameStats& frame) { return frame.ms.detect; }},
        {"read + solve ms", kText, 40,
         [](const FrameStats& frame) { return frame.ms.read + frame.ms.solve; }},
        {"skipped frames", kBad, 3,
         [](const FrameStats& frame) { return static_cast<double>(frame.skipped); }},
    }};
    const auto& frames = history.frames();
    const auto mean_of = [&](const Plot& plot) {
      double sum = 0;
      for (const FrameStats& frame : frames) sum += plot.value(frame);
      return sum / static_cast<double>(std::max<std::size_t>(frames.size(), 1));
    };
    const double interval_ms = mean_of(plots[0]);
    cv::Rect2f row =
        titled_panel(fmt::format("{:.1f} frames a second", interval_ms > 0 ? 1000 / interval_ms : 0),
                     {frame_.width / unit_ - 244, 12}, {220, 250});
    row.height /= static_cast<float>(plots.size());
    for (const Plot& plot : plots) {
      Polyline curve{.colour = plot.colour, .width = 1.3F * unit_};
      for (const FrameStats& frame : frames) {
        const auto height =
            static_cast<float>(std::min(plot.value(frame) / plot.ceiling, 1.0)) * (row.height - 20 * unit_);
        curve.points.emplace_back(
            row.x + row.width * static_cast<float>(curve.points.size()) / StatsHistory::kLength,
            row.br().y - 3 * unit_ - height);
      }
      add(std::move(curve));
      add(Label{fmt::format("{}: mean {:.2f}", plot.name, mean_of(plot)), row.tl(), 12 * unit_, plot.colour});
      row.y += row.height;
    }
  }

 private:
  template <typename Kind>
  void add(Kind shape) {
    list_.shapes.emplace_back(std::move(shape));
  }

  [[nodiscard]] cv::Point2f shown(cv::Point2f point) const {
    return list_.flipped ? cv::Point2f(frame_.width - 1 - point.x, point.y) : point;
  }

  void side(cv::Point2f from, cv::Point2f to, const SideProbe& probe) {
    const cv::Point2f gap = (to - from) * (probe.seen() ? 0 : 0.3F);
    add(Polyline{{shown(from + gap), shown(to - gap)}, probe.seen() ? kGood : kBad, 1.3F * unit_});
  }

  void tag(std::string text, cv::Point2f above, Colour colour) {
    const cv::Size2f size(unit_ * (8 * static_cast<float>(text.size()) + 10), unit_ * 22);
    const cv::Point2f corner(std::max(0.0F, std::min(above.x, frame_.width - size.width)),
                             std::max(0.0F, above.y - size.height - 4 * unit_));
    add(Panel{{corner, size}, kBackdrop});
    add(Label{std::move(text), corner + cv::Point2f(5, 2) * unit_, 14 * unit_, colour});
  }

  // Returns the area under the title.
  cv::Rect2f titled_panel(std::string title, cv::Point2f corner, cv::Size2f content) {
    add(Panel{{corner * unit_, (content + cv::Size2f(12, 34)) * unit_}, kBackdrop});
    add(Label{std::move(title), (corner + cv::Point2f(6, 5)) * unit_, 14 * unit_, kText});
    return {(corner + cv::Point2f(6, 28)) * unit_, content * unit_};
  }

  const Snapshot& snapshot_;
  DrawList& list_;
  cv::Size2f frame_;
  float unit_;
};

}  // namespace

void add_debug_layers(const Snapshot& snapshot, LayerSet layers, const StatsHistory& stats, DrawList& list) {
  DebugComposer composer(snapshot, list);
  if (layers.has(Layer::kThreshold) && !snapshot.debug.thresholded.empty()) composer.threshold();
  if (layers.has(Layer::kCandidates)) composer.candidates();
  if (layers.has(Layer::kMesh)) composer.mesh();
  if (layers.has(Layer::kRectified)) composer.rectified();
  if (layers.has(Layer::kCells)) composer.cells();
  if (layers.has(Layer::kStats)) composer.stats(stats);
  for (const LayerInfo& info : kLayers) {
    if (layers.has(info.layer)) list.lessons.push_back(info.lesson);
  }
}

}  // namespace lens
