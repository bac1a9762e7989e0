#include "overlay/compose.hpp"

#include "overlay/solution_layer.hpp"

namespace lens {

DrawList compose(const Snapshot& snapshot, const ComposeOptions& options, const StatsHistory& stats) {
  DrawList list{.flipped = options.flipped};
  const auto last_column = static_cast<float>(snapshot.frame.grey.cols - 1);
  const auto flip = [&](cv::Point2f point) { return cv::Point2f(last_column - point.x, point.y); };
  for (const GridView& grid : snapshot.grids) {
    add_solution(grid, options.flipped ? grid.lines.mesh.mapped(flip) : grid.lines.mesh, list);
  }
  add_debug_layers(snapshot, options.layers, stats, list);
  return list;
}

}  // namespace lens
