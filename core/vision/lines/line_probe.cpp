#include "vision/lines/line_probe.hpp"

namespace lens {
namespace {

constexpr int kStepsPerCell = 32;
constexpr int kNarrow = 2;  // steps from a thin line's middle to the paper beside it
constexpr int kWide = 5;    // the same for a thick or blurred line
constexpr int kMargin = kWide + 1;
constexpr int kMaxLength = 2 * (13 + kMargin) + 1;

using Profile = std::array<float, kMaxLength>;

// Brightness across the line, averaged along a stretch of it. The line is a dip whatever its tone.
Profile profile_at(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, int station,
                   int length) {
  constexpr int kRows = 3;
  const float spacing = station == 1 ? 0.13F : 0.045F;
  const cv::Point2f middle = side.from + (side.to - side.from) * SideProbe::kStations[station];
  const cv::Point2f along = (side.to - side.from) * (spacing * kRows / 2);
  const cv::Point2f across = side.across * (static_cast<float>(length) / kStepsPerCell / 2);
  std::array<float, kRows * kMaxLength> rows;
  level.sample_patch(
      {middle - along - across, middle - along + across, middle + along + across, middle + along - across},
      {length, kRows}, rows.data());
  Profile sum{};
  for (int k = 0; k < length; ++k)
    sum[k] = (rows[k] + rows[length + k] + rows[2 * length + k]) * (1.0F / kRows);
  if (tone == LineTone::kLight) {
    for (int k = 0; k < length; ++k) sum[k] = 255 - sum[k];
  }
  return sum;
}

// How deep a dip is centred on each step. A mere edge counts a little: between a shaded and a plain cell,
// blur leaves nothing else of a thin line.
Profile dips_of(const Profile& profile, int length) {
  Profile dips{};
  for (int k = kWide; k < length - kWide; ++k) {
    const float narrow = std::min(profile[k - kNarrow], profile[k + kNarrow]) - profile[k];
    const float wide = std::min(profile[k - kWide], profile[k + kWide]) - profile[k];
    const float edge = 0.2F * std::abs(profile[k + 1] - profile[k - 1]);
    dips[k] = std::max(std::max(narrow, wide), edge);
  }
  return dips;
}

struct Dip {
  float position = 0;  // in steps
  float width = 0;
  float weight = 0;
};

// The centroid of the deeper part of the dip at `index`.
Dip measure_dip(const Profile& profile, int index) {
  const auto* const at = profile.begin() + index;
  const float paper = std::min(*std::max_element(at - kWide, at), *std::max_element(at + 1, at + kWide + 1));
  const float depth = paper - *at;
  if (depth <= 0.5F) return {static_cast<float>(index)};
  const float waterline = paper - 0.4F * depth;
  float mass = waterline - *at;
  float moment = 0;
  float area = depth;
  for (const int direction : {-1, 1}) {
    for (int k = direction; std::abs(k) <= kWide && at[k] < waterline; k += direction) {
      mass += waterline - at[k];
      moment += (waterline - at[k]) * static_cast<float>(k);
      area += paper - at[k];
    }
  }
  return {static_cast<float>(index) + moment / mass, area / depth / kStepsPerCell,
          area / (paper + 16) / kStepsPerCell};
}

SideProbe measure_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, float radius_cells,
                       bool smeared) {
  SideProbe probe;
  const cv::Point2f inset = (side.to - side.from) * SideProbe::kStations[0];
  probe.in_view = level.contains(level.from_frame(side.from + inset)) &&
                  level.contains(level.from_frame(side.to - inset));
  if (!probe.in_view) return probe;

  const int radius = std::min(cvRound(radius_cells * kStepsPerCell), kMaxLength / 2 - kMargin);
  const int middle = radius + kMargin;
  const int length = 2 * middle + 1;
  std::array<Profile, 3> profiles;
  std::array<Profile, 3> dips;
  profiles[0] = profile_at(level, side, tone, 0, length);
  profiles[2] = profile_at(level, side, tone, 2, length);
  if (smeared) {  // the digits have run into the middle of the line
    std::ranges::transform(profiles[0], profiles[2], profiles[1].begin(),
                           [](float a, float b) { return (a + b) / 2; });
  } else {
    profiles[1] = profile_at(level, side, tone, 1, length);
  }
  for (int station = 0; station < 3; ++station) dips[station] = dips_of(profiles[station], length);

  // A line is as strong as its weakest station, which rules out the strokes of digits.
  float best_merit = 0;
  float depth = 0;
  int index = middle;
  int slant = 0;
  for (int k = middle - radius; k <= middle + radius; ++k) {
    const float distance = static_cast<float>(k - middle) / static_cast<float>(radius);
    const float nearness = 1 - 0.6F * distance * distance;
    for (const int lean : {0, -1, 1}) {
      const float first = dips[0][k - lean];
      const float last = dips[2][k + lean];
      const float weakest = std::min(std::min(first, last), dips[1][k]);
      const float merit = weakest * nearness * (lean == 0 ? 1 : 0.9F);
      if (merit <= best_merit) continue;
      best_merit = merit;
      depth = weakest;
      index = k;
      slant = lean;
    }
  }

  float clutter = 0;
  int clutter_count = 0;
  for (int k = kWide; k < length - kWide; ++k) {
    if (std::abs(k - index) <= kNarrow + 1) continue;
    clutter += std::min(dips[0][k], depth) + std::min(dips[2][k], depth);
    clutter_count += 2;
  }
  constexpr float kFaintestLine = 1.5F;  // grey levels
  probe.quality =
      depth / (depth + 3 * clutter / static_cast<float>(std::max(clutter_count, 1)) + kFaintestLine);

  for (int station = 0; station < 3; ++station) {
    const Dip dip = measure_dip(profiles[station], index + (station - 1) * slant);
    probe.offsets[station] = (dip.position - static_cast<float>(middle)) / kStepsPerCell;
    probe.width += dip.width / 3;
    probe.weight += dip.weight / 3;
  }
  return probe;
}

}  // namespace

const PyramidLevel& probing_level(Pyramid& pyramid, float cell_px) {
  return pyramid.level_keeping(cell_px, 0.7F * kStepsPerCell);
}

SideProbe probe_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, float radius_cells) {
  return measure_side(level, side, tone, radius_cells, false);
}

SideProbe probe_smeared_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone,
                             float radius_cells) {
  constexpr float kZoom = 2;
  SideProbe probe =
      measure_side(level, {side.from, side.to, side.across * kZoom}, tone, radius_cells / kZoom, true);
  for (float& offset : probe.offsets) offset *= kZoom;
  probe.width *= kZoom;
  probe.weight *= kZoom;
  return probe;
}

}  // namespace lens
