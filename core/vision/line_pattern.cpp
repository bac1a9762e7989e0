#include "vision/line_pattern.hpp"

#include "vision/statistics.hpp"

namespace lens {
namespace {

struct Tally {
  int box_sides = 0;
  int light_box_sides = 0;
  int heavy_other_sides = 0;
  int axes_with_heavy_lines = 0;
};

// Each axis is judged alone: tilt and motion blur widen one direction's lines and not the other's.
void tally_axis(const FittedMesh& grid, int box_size, int axis, Tally& tally) {
  const int size = grid.mesh.size();
  std::vector<float> weights;
  for (int line = 1; line < size; ++line) {
    for (int cell = 0; cell < size; ++cell) {
      if (grid.side(axis, line, cell).seen()) weights.push_back(grid.side(axis, line, cell).weight);
    }
  }
  const float light = quantile(weights, 0.3F);
  const float heavy = quantile(weights, 0.88F);
  if (light <= 0 || heavy < 1.35F * light) return;
  ++tally.axes_with_heavy_lines;
  for (int line = 1; line < size; ++line) {
    for (int cell = 0; cell < size; ++cell) {
      const SideProbe& side = grid.side(axis, line, cell);
      if (!side.seen()) continue;
      const float heaviness = (side.weight - light) / (heavy - light);
      if (line % box_size == 0) {
        ++tally.box_sides;
        if (heaviness < 0.25F) ++tally.light_box_sides;
      } else if (heaviness > 0.7F && heavy > 1.7F * light) {
        ++tally.heavy_other_sides;
      }
    }
  }
}

}  // namespace

BoxLines read_box_lines(const FittedMesh& grid, int box_size) {
  Tally tally;
  for (int axis = 0; axis < 2; ++axis) tally_axis(grid, box_size, axis, tally);
  if (tally.axes_with_heavy_lines < 2) return BoxLines::kUnclear;
  if (tally.light_box_sides * 8 <= tally.box_sides) return BoxLines::kRegular;
  const bool irregular = tally.light_box_sides * 5 >= tally.box_sides && tally.heavy_other_sides >= 12;
  return irregular ? BoxLines::kIrregular : BoxLines::kUnclear;
}

}  // namespace lens
