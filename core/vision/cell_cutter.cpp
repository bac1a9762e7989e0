#include "vision/cell_cutter.hpp"

#include "vision/rectify.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// Even the sparsest puzzle has ink in a fifth of its cells, so this quantile is a printed digit.
constexpr float kInkedQuantile = 0.87F;

struct Tones {
  float dark = 0;
  float middle = 0;
  float light = 0;
  float steepest = 0;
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
  return {quantile(middle, 0.03F), median(inside), quantile(middle, 0.97F), std::sqrt(steepest) / 2};
}

}  // namespace

CutCells cut_cells(Pyramid& pyramid, const GridMesh& mesh) {
  const PyramidLevel& level = level_for(pyramid, mesh, kCropPx);
  const int count = mesh.size() * mesh.size();
  CutCells cut{.cells = std::vector<CellCrop>(count)};
  std::vector<Tones> tones;
  std::vector<float> darker;
  std::vector<float> lighter;
  for (int index = 0; index < count; ++index) {
    CellCrop& cell = cut.cells[index];
    cell.pixels.create(kCropPx, kCropPx, CV_32F);
    level.sample_patch(mesh.cell_quad(index), cell.pixels.size(), cell.pixels.ptr<float>());
    cell.in_view = is_in_view(mesh.cell_quad(index), pyramid.frame_size());
    const Tones& tone = tones.emplace_back(tones_of(cell.pixels));
    cell.paper = tone.middle;
    if (!cell.in_view) continue;
    darker.push_back(tone.middle - tone.dark);
    lighter.push_back(tone.light - tone.middle);
  }
  // Bold, blurred digits pull the median down, so light ink has to win clearly.
  cut.light_ink = quantile(lighter, kInkedQuantile) > 1.5F * quantile(darker, kInkedQuantile);
  cut.contrast = quantile(cut.light_ink ? lighter : darker, kInkedQuantile);

  // Dark ink takes a share of the light that falls on it; a screen's light ink does not.
  const auto light_on = [&](const Tones& tone) { return cut.light_ink ? 128 : tone.middle + 16; };
  const auto ink_of = [&](const Tones& tone) {
    return (cut.light_ink ? tone.light - tone.middle : tone.middle - tone.dark) / light_on(tone);
  };
  std::vector<float> inks;
  for (int index = 0; index < count; ++index) {
    if (cut.cells[index].in_view) inks.push_back(ink_of(tones[index]));
  }
  constexpr float kFaintestInk = 0.06F;  // keeps the noise of an empty grid from being blown up
  const float usual_ink = std::max(quantile(inks, kInkedQuantile), kFaintestInk);

  std::vector<float> edges;
  for (int index = 0; index < count; ++index) {
    CellCrop& cell = cut.cells[index];
    const float full_ink = usual_ink * light_on(tones[index]);
    const double gain = (cut.light_ink ? 1.0 : -1.0) * (kCropInkLevel - kCropPaperLevel) / full_ink;
    cell.pixels.convertTo(cell.pixels, CV_8U, gain, kCropPaperLevel - gain * cell.paper);
    cell.ink = ink_of(tones[index]) / usual_ink;
    if (cell.in_view && cell.ink > 0.6F) edges.push_back(tones[index].steepest / full_ink);
  }
  cut.sharpness = median(edges);
  return cut;
}

}  // namespace lens
