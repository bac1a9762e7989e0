#include "vision/lines/line_pattern.hpp"

#include "vision/statistics.hpp"

namespace lens {
namespace {

struct Tally {
  int box_sides = 0;
  int light_box_sides = 0;
  int heavy_other_sides = 0;
  int regular_axes = 0;
};

// Each axis is judged alone: tilt and motion blur widen one direction's lines and not the other's.
void tally_axis(const FittedMesh& grid, int box_size, int axis, const BoxLineOptions& options, Tally& tally) {
  const int size = grid.mesh.size();
  std::vector<float> box;
  std::vector<float> other;
  bool lacks_a_box_line = false;
  for (int line = 1; line < size; ++line) {
    int in_view = 0;
    int seen = 0;
    for (int cell = 0; cell < size; ++cell) {
      const SideProbe& side = grid.side(axis, line, cell);
      in_view += static_cast<int>(side.in_view);
      seen += static_cast<int>(side.seen());
      if (side.seen()) (line % box_size == 0 ? box : other).push_back(side.weight);
    }
    lacks_a_box_line |= line % box_size == 0 && 3 * seen < in_view;
  }
  if (!lacks_a_box_line && std::ssize(box) >= size / 2 &&
      quantile(box, 0.2F) > options.regular_weight_ratio * quantile(other, 0.75F))
    ++tally.regular_axes;

  std::vector<float> all = box;
  all.insert(all.end(), other.begin(), other.end());
  const float light = quantile(all, 0.3F);
  const float heavy = quantile(all, 0.88F);
  if (light <= 0 || heavy < options.irregular_weight_ratio * light) return;
  tally.box_sides += static_cast<int>(box.size());
  for (const float weight : box)
    tally.light_box_sides += static_cast<int>(weight < std::lerp(light, heavy, options.plainly_light));
  for (const float weight : other)
    tally.heavy_other_sides += static_cast<int>(weight > std::lerp(light, heavy, options.plainly_heavy));
}

}  // namespace

std::vector<cv::Size> box_shapes(int grid_size) {
  for (const cv::Size box : {cv::Size(2, 2), {3, 2}, {4, 2}, {3, 3}, {4, 3}, {4, 4}}) {
    if (box.area() != grid_size) continue;
    return box.width == box.height ? std::vector{box} : std::vector{box, cv::Size(box.height, box.width)};
  }
  return {};
}

BoxLines read_box_lines(const FittedMesh& grid, const BoxLineOptions& options) {
  const int size = grid.mesh.size();
  bool irregular = true;
  for (const cv::Size box : box_shapes(size)) {
    Tally tally;
    tally_axis(grid, box.width, 0, options, tally);
    tally_axis(grid, box.height, 1, options, tally);
    if (tally.regular_axes == 2) return BoxLines::kRegular;
    // A jigsaw lacks at least a fifth of the box sides, and has a heavy side elsewhere for every seven cells.
    irregular &= tally.light_box_sides * 5 >= tally.box_sides && 7 * tally.heavy_other_sides >= size * size;
  }
  return irregular ? BoxLines::kIrregular : BoxLines::kUnclear;
}

}  // namespace lens
