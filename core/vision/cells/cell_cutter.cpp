#include "vision/cells/cell_cutter.hpp"

#include "vision/rectify.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// Even the sparsest puzzle has ink in a fifth of its cells, so this quantile is a printed digit.
constexpr float kInkedQuantile = 0.87F;
// When the rims have this many times the contrast of the middles, the page's ink is in the rims.
constexpr float kRimInkLead = 2.5F;
// Bold, blurred digits pull the median down, so light ink has to win by this factor.
constexpr float kLightInkLead = 1.5F;
// Cells with more than this share of the usual ink tell how sharp the view is.
constexpr float kFullDigitInk = 0.6F;

struct Tones {
  float dark = 0;
  float middle = 0;
  float light = 0;
  float steepest = 0;
  // Out to the rim, where a killer has its only ink.
  float darkest = 0;
  float lightest = 0;
};

Tones tones_of(const cv::Mat& cell) {
  constexpr int kRim = 4;     // px that may hold a grid line
  constexpr int kMiddle = 7;  // px from the edge to where only a digit can be
  std::vector<float> inside;
  std::vector<float> middle;
  float steepest = 0;
  for (int y = kRim; y < kCropPx - kRim; ++y) {
    for (int x = kRim + y % 2; x < kCropPx - kRim; x += 2) {
      const float value = cell.at<float>(y, x);
      inside.push_back(value);
      if (std::min(x, y) < kMiddle || std::max(x, y) >= kCropPx - kMiddle) continue;
      middle.push_back(value);
      const float dx = cell.at<float>(y, x + 1) - cell.at<float>(y, x - 1);
      const float dy = cell.at<float>(y + 1, x) - cell.at<float>(y - 1, x);
      steepest = std::max(steepest, dx * dx + dy * dy);
    }
  }
  return {quantile(middle, 0.03F), median(inside),           quantile(middle, 0.97F),
          std::sqrt(steepest) / 2, quantile(inside, 0.015F), quantile(inside, 0.985F)};
}

// Dark ink takes a share of the light that falls on it; a screen's light ink does not.
float light_on(float paper, bool light_ink) {
  return light_ink ? 128 : paper + kDarkOffset;
}

void to_crop_levels(cv::Mat& pixels, float paper, float usual_ink, bool light_ink) {
  const double gain =
      (light_ink ? 1.0 : -1.0) * (kCropInkLevel - kCropPaperLevel) / (usual_ink * light_on(paper, light_ink));
  pixels.convertTo(pixels, CV_8U, gain, kCropPaperLevel - gain * paper);
}

// Whether the cell's tones are the reverse of the page's, as when an app highlights it in a dark colour. At
// the edge of a shadow the lighter part would reach the rim.
bool is_reversed(const cv::Mat& cell, const Tones& tone, const CutCells& cut, float page_paper) {
  const float sign = cut.light_ink ? -1 : 1;
  const float usual_way = cut.light_ink ? tone.light - tone.middle : tone.middle - tone.dark;
  const float other_way = cut.light_ink ? tone.middle - tone.dark : tone.light - tone.middle;
  if (sign * (page_paper - tone.middle) < 0.5F * cut.contrast ||
      other_way < std::max(0.2F * cut.contrast, 1.5F * usual_way))
    return false;
  constexpr int kRing = 5;
  std::vector<float> ring;
  for (int i = kRing; i < kCropPx - kRing; ++i) {
    for (const int side : {kRing, kCropPx - 1 - kRing}) {
      for (const float value : {cell.at<float>(i, side), cell.at<float>(side, i)})
        ring.push_back(sign * (value - tone.middle));
    }
  }
  return quantile(ring, 0.85F) < 0.2F * other_way;
}

// In quarters, since that is the largest patch that can be sampled. `frame_at` takes offsets from the middle,
// from -1 to 1.
template <typename FrameAt>
cv::Mat sample_close(const PyramidLevel& level, FrameAt frame_at) {
  constexpr int kHalfPx = kCloseCropPx / 2;
  cv::Mat crop(kCloseCropPx, kCloseCropPx, CV_32F);
  cv::Mat quarter(kHalfPx, kHalfPx, CV_32F);
  const std::array<cv::Point, 4> corners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (const cv::Point place : corners) {
    Quad quad;
    for (int corner = 0; corner < 4; ++corner)
      quad[corner] = frame_at(place + corners[corner] - cv::Point(1, 1));
    level.sample_patch(quad, quarter.size(), quarter.ptr<float>());
    quarter.copyTo(crop(cv::Rect(place * kHalfPx, quarter.size())));
  }
  return crop;
}

}  // namespace

CutCells cut_cells(Pyramid& pyramid, const GridMesh& mesh) {
  const PyramidLevel& level = level_for(pyramid, mesh, kCropPx);
  const int count = mesh.size() * mesh.size();
  CutCells cut{.cells = std::vector<CellCrop>(count)};
  std::vector<Tones> tones;
  for (int index = 0; index < count; ++index) {
    CellCrop& cell = cut.cells[index];
    cell.pixels.create(kCropPx, kCropPx, CV_32F);
    level.sample_patch(mesh.cell_quad(index), cell.pixels.size(), cell.pixels.ptr<float>());
    cell.in_view = !mesh.is_gap(index) && is_in_view(mesh.cell_quad(index), pyramid.frame_size());
    cell.paper = tones.emplace_back(tones_of(cell.pixels)).middle;
  }
  const auto usual = [&](auto measure) {
    std::vector<float> values;
    for (int index = 0; index < count; ++index) {
      if (cut.cells[index].in_view) values.push_back(measure(tones[index]));
    }
    return quantile(values, kInkedQuantile);
  };
  float darker = usual([](const Tones& tone) { return tone.middle - tone.dark; });
  float lighter = usual([](const Tones& tone) { return tone.light - tone.middle; });
  const float rim_darker = usual([](const Tones& tone) { return tone.middle - tone.darkest; });
  const float rim_lighter = usual([](const Tones& tone) { return tone.lightest - tone.middle; });
  if (std::max(rim_darker, rim_lighter) > kRimInkLead * std::max(darker, lighter)) {
    darker = rim_darker;
    lighter = rim_lighter;
  }
  cut.light_ink = lighter > kLightInkLead * darker;
  cut.contrast = cut.light_ink ? lighter : darker;

  const auto ink_between = [&](float dark, float paper, float light) {
    return (cut.light_ink ? light - paper : paper - dark) / light_on(paper, cut.light_ink);
  };
  const auto ink_of = [&](const Tones& tone) { return ink_between(tone.dark, tone.middle, tone.light); };
  constexpr float kFaintestInk = 0.06F;  // keeps the noise of an empty grid from being blown up
  const float usual_ink = std::max(usual(ink_of), kFaintestInk);
  cut.close_ink = std::max(usual_ink, usual([&](const Tones& tone) {
                             return ink_between(tone.darkest, tone.middle, tone.lightest);
                           }));

  std::vector<float> papers;
  for (const CellCrop& cell : cut.cells) {
    if (cell.in_view) papers.push_back(cell.paper);
  }
  const float page_paper = median(papers);
  std::vector<float> edges;
  for (int index = 0; index < count; ++index) {
    CellCrop& cell = cut.cells[index];
    const Tones& tone = tones[index];
    cell.is_reversed = is_reversed(cell.pixels, tone, cut, page_paper);
    if (cell.is_reversed) {
      const float reach = cut.light_ink ? tone.middle - tone.dark : tone.light - tone.middle;
      to_crop_levels(cell.pixels, cell.paper, reach / light_on(cell.paper, !cut.light_ink), !cut.light_ink);
      cell.ink = 1;
      continue;
    }
    to_crop_levels(cell.pixels, cell.paper, usual_ink, cut.light_ink);
    cell.ink = ink_of(tones[index]) / usual_ink;
    const float full_ink = usual_ink * light_on(cell.paper, cut.light_ink);
    if (cell.in_view && cell.ink > kFullDigitInk) edges.push_back(tones[index].steepest / full_ink);
  }
  cut.sharpness = median(edges);
  return cut;
}

cv::Mat cut_close(Pyramid& pyramid, const GridMesh& mesh, const CutCells& cut, int cell) {
  constexpr float kHalfSpanCells = 0.6F;
  const PyramidLevel& level = level_for(pyramid, mesh, cvRound(kCloseCropPx / (2 * kHalfSpanCells)));
  const cv::Matx33d frame_from_cell = quad_from_unit(mesh.cell_quad(cell));
  cv::Mat crop = sample_close(level, [&](cv::Point2f offset) {
    return project(frame_from_cell, cv::Point2f(0.5F, 0.5F) + offset * kHalfSpanCells);
  });
  to_crop_levels(crop, cut.cells[cell].paper, cut.close_ink, cut.light_ink != cut.cells[cell].is_reversed);
  return crop;
}

cv::Mat cut_small_print(Pyramid& pyramid, const GridMesh& mesh, PrintArea area) {
  cv::Mat crop =
      sample_close(level_for(pyramid, mesh, cvRound(kCloseCropPx / area.span)),
                   [&](cv::Point2f offset) { return mesh.to_frame(area.centre + offset * (area.span / 2)); });
  std::vector<float> samples;
  for (int i = 0; i < kCloseCropPx * kCloseCropPx; i += 3) samples.push_back(crop.ptr<float>()[i]);
  const float paper = median(samples);
  const float darker = paper - quantile(samples, 0.015F);
  const float lighter = quantile(samples, 0.985F) - paper;
  const bool light_ink = lighter > kLightInkLead * darker;
  constexpr float kFaintestInk = 0.15F;
  to_crop_levels(crop, paper,
                 std::max((light_ink ? lighter : darker) / light_on(paper, light_ink), kFaintestInk),
                 light_ink);
  return crop;
}

}  // namespace lens
