#include "vision/cells/cell_colours.hpp"

#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr int kSamples = 18;  // along each side
constexpr int kRimSamples = 3;
constexpr float kInsetCells = 0.15F;

using ColourPatch = std::array<cv::Vec3f, kSamples * kSamples>;

float level_of(const cv::Vec3f& colour) {
  return colour[0] + colour[1] + colour[2];
}

ColourPatch colour_patch(const cv::Mat& picture, const Quad& quad) {
  const auto share = [](int i) {
    return std::lerp(kInsetCells, 1 - kInsetCells, static_cast<float>(i) / (kSamples - 1));
  };
  ColourPatch patch;
  for (int y = 0; y < kSamples; ++y) {
    const cv::Point2f left = quad[0] + (quad[3] - quad[0]) * share(y);
    const cv::Point2f right = quad[1] + (quad[2] - quad[1]) * share(y);
    for (int x = 0; x < kSamples; ++x) {
      const cv::Point at = left + (right - left) * share(x);
      const uchar* pixel =
          picture.ptr(std::clamp(at.y, 0, picture.rows - 1), std::clamp(at.x, 0, picture.cols - 1));
      patch[y * kSamples + x] =
          picture.channels() == 3 ? cv::Vec3f(pixel[0], pixel[1], pixel[2]) : cv::Vec3f::all(pixel[0]);
    }
  }
  return patch;
}

// The mean of the samples near the median, which leaves out the ink.
cv::Vec3f paper_in(const ColourPatch& patch, const cv::Rect& area) {
  std::vector<float> levels;
  levels.reserve(area.area());
  for (int i = 0; i < area.area(); ++i)
    levels.push_back(level_of(patch[(area.y + i / area.width) * kSamples + area.x + i % area.width]));
  const float middle = median(levels);
  constexpr float kGrainShare = 0.025F;  // of the paper's level
  constexpr float kNoiseLevels = 4;      // summed over the channels
  cv::Vec3f sum;
  float count = 0;
  for (int i = 0; i < area.area(); ++i) {
    if (std::abs(levels[i] - middle) > kGrainShare * middle + kNoiseLevels) continue;
    sum += patch[(area.y + i / area.width) * kSamples + area.x + i % area.width];
    ++count;
  }
  return sum / count;
}

float grain_in(const ColourPatch& patch) {
  std::vector<float> steps;
  steps.reserve(patch.size() / 2);
  for (std::size_t i = 0; i < patch.size(); i += 2)
    steps.push_back(std::abs(level_of(patch[i] - patch[i + 1])));
  return median(steps);
}

}  // namespace

std::vector<CellColours> measure_colours(const cv::Mat& picture, const GridMesh& mesh) {
  constexpr int kFar = kSamples - kRimSamples;
  const std::array<cv::Rect, 4> rims = {{{0, 0, kRimSamples, kSamples},
                                         {0, 0, kSamples, kRimSamples},
                                         {kFar, 0, kRimSamples, kSamples},
                                         {0, kFar, kSamples, kRimSamples}}};
  std::vector<CellColours> cells(mesh.size() * mesh.size());
  for (int index = 0; index < std::ssize(cells); ++index) {
    const ColourPatch patch = colour_patch(picture, mesh.cell_quad(index));
    CellColours& cell = cells[index];
    cell.paper = paper_in(patch, {0, 0, kSamples, kSamples});
    cell.grain = grain_in(patch);
    for (int side = 0; side < 4; ++side) cell.rims[side] = paper_in(patch, rims[side]);
    float total = 0;
    for (const cv::Vec3f& sample : patch) {
      const float distance = (sample - cell.paper).dot(sample - cell.paper) + 1;
      const float weight = distance * distance * distance;
      cell.ink += sample * weight;
      total += weight;
    }
    cell.ink /= total;
  }
  return cells;
}

}  // namespace lens
