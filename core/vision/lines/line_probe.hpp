#pragma once

#include <array>

#include "vision/pyramid.hpp"

namespace lens {

enum class LineTone { kDark, kLight };

// Where a printed line is expected: one side of a cell, in frame pixels.
struct ExpectedSide {
  cv::Point2f from;
  cv::Point2f to;
  cv::Point2f across;  // one cell, along the crossing lines
};

struct SideProbe {
  // Shares of the side at which its line is measured. The outer two lie between the crossing line and
  // the digit, on paper that is clean in every cell.
  static constexpr std::array<float, 3> kStations = {0.14F, 0.5F, 0.86F};
  static constexpr float kSeenQuality = 0.42F;

  bool in_view = false;
  float quality = 0;               // 0..1: how far the line stands out from the noise and clutter beside it
  std::array<float, 3> offsets{};  // from the expected line at each station, in cells along `across`
  float width = 0;                 // in cells, blur included
  float weight = 0;                // `width` times the share of light that the line takes

  [[nodiscard]] bool seen() const { return quality >= kSeenQuality; }
};

// The level to probe for cells of `cell_px` frame pixels.
const PyramidLevel& probing_level(Pyramid& pyramid, float cell_px);

// Looks for a line that motion has smeared over up to half a cell. `level` should be half as large as usual.
SideProbe probe_smeared_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone,
                             float radius_cells);

// Looks for the line within `radius_cells` (at most 0.4) of where it is expected.
SideProbe probe_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, float radius_cells);

}  // namespace lens
