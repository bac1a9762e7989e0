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

struct ProbeOptions {
  // The depth, in grey levels, at which a line on clean paper gets a quality of one half. Lower finds fainter
  // lines, and takes more noise for lines.
  float faintest_line_levels = 1.5F;
  // A line also gets a quality of one half when it is this many times as deep as the dips beside it. Higher
  // rejects more text and texture, and more lines in crowded cells.
  float clutter_weight = 3;
  // The share of its depth that a dip loses at the edge of the search radius. Higher keeps to the expected
  // place, even if a clearer line is near.
  float distance_penalty = 0.6F;
  // The share of a mere edge's step that counts as depth. Between a shaded and a plain cell, blur leaves
  // nothing else of a thin line; but shadows have edges too.
  float edge_share = 0.2F;
};

struct SideProbe {
  // Shares of the side at which its line is measured. The outer two lie between the crossing line and
  // the digit, on paper that is clean in every cell.
  static constexpr std::array<float, 3> kStations = {0.14F, 0.5F, 0.86F};
  // What "seen" means to every stage. ProbeOptions says which lines reach it.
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
                             float radius_cells, const ProbeOptions& options);

// Looks for the line within `radius_cells` (at most 0.4) of where it is expected.
SideProbe probe_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, float radius_cells,
                     const ProbeOptions& options);

}  // namespace lens
