#pragma once

#include "vision/detect/grid_window.hpp"

namespace lens {

// The 9x9 grids that share whole boxes with that of `mesh`, as in a samurai that is only
// partly in view. They may lie partly beyond the frame. None for a mesh of another size.
std::vector<FittedMesh> grids_overlapping(Pyramid& pyramid, const GridMesh& mesh, LineTone tone,
                                          const GridWindowOptions& options);

}  // namespace lens
