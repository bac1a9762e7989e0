#include "vision/lines/line_probe.hpp"

namespace lens {
namespace {

constexpr int kStepsPerCell = 32;
constexpr int kNarrow = 2;  // steps from a thin line's middle to the paper beside it
constexpr int kWide = 5;    // the same for a thick or blurred line
constexpr int kMargin = kWide + 1;
constexpr int kMaxRadius = 13;  // steps; 0.4 of a cell
constexpr int kMaxLength = 2 * (kMaxRadius + kMargin) + 1;

using Profile = std::array<float, kMaxLength>;

// Brightness across the line, averaged along a stretch of it. The line is a dip whatever its tone.
Profile profile_at(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, int station,
                   int length) {
  constexpr int kRows = 3;
  // In shares of the side. The outer stations have little room between the crossing line and the digit.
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

// How deep a dip is centred on each step.
Profile dips_of(const Profile& profile, int length, float edge_share) {
  Profile dips{};
  for (int k = kWide; k < length - kWide; ++k) {
    const float narrow = std::min(profile[k - kNarrow], profile[k + kNarrow]) - profile[k];
    const float wide = std::min(profile[k - kWide], profile[k + kWide]) - profile[k];
    const float edge = edge_share * std::abs(profile[k + 1] - profile[k - 1]);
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
          area / (paper + kDarkOffset) / kStepsPerCell};
}

SideProbe measure_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, float radius_cells,
                       bool smeared, const ProbeOptions& options) {
  SideProbe probe;
  const cv::Point2f inset = (side.to - side.from) * SideProbe::kStations[0];
  probe.in_view = level.contains(level.from_frame(side.from + inset)) &&
                  level.contains(level.from_frame(side.to - inset));
  if (!probe.in_view) return probe;

  const int radius = std::min(cvRound(radius_cells * kStepsPerCell), kMaxRadius);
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
  for (int station = 0; station < 3; ++station)
    dips[station] = dips_of(profiles[station], length, options.edge_share);

  // A line is as strong as its weakest station, which rules out the strokes of digits.
  constexpr float kSlantDiscount = 0.9F;  // so that noise does not tilt a straight line
  float best_merit = 0;
  float depth = 0;
  int index = middle;
  int slant = 0;
  for (int k = middle - radius; k <= middle + radius; ++k) {
    const float distance = static_cast<float>(k - middle) / static_cast<float>(radius);
    const float nearness = 1 - options.distance_penalty * distance * distance;
    for (const int lean : {0, -1, 1}) {
      const float first = dips[0][k - lean];
      const float last = dips[2][k + lean];
      const float weakest = std::min(std::min(first, last), dips[1][k]);
      const float merit = weakest * nearness * (lean == 0 ? 1 : kSlantDiscount);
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
  probe.quality =
      depth / (depth + options.clutter_weight * clutter / static_cast<float>(std::max(clutter_count, 1)) +
               options.faintest_line_levels);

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

SideProbe probe_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone, float radius_cells,
                     const ProbeOptions& options) {
  return measure_side(level, side, tone, radius_cells, false, options);
}

SideProbe probe_smeared_side(const PyramidLevel& level, const ExpectedSide& side, LineTone tone,
                             float radius_cells, const ProbeOptions& options) {
  constexpr float kZoom = 2;
  SideProbe probe = measure_side(level, {side.from, side.to, side.across * kZoom}, tone, radius_cells / kZoom,
                                 true, options);
  for (float& offset : probe.offsets) offset *= kZoom;
  probe.width *= kZoom;
  probe.weight *= kZoom;
  return probe;
}

}  // namespace lens
