#pragma once

#include <optional>

#include "vision/lines/mesh_fit.hpp"

namespace lens {

// For a grid that is ruled by hand, whose cells differ too much for a smooth mesh: the lines are counted, and
// each is followed wherever it lies. None unless that puts the mesh on many more of them.
std::optional<FittedMesh> uneven_mesh_near(Pyramid& pyramid, const FittedMesh& lines, LineTone tone);

}  // namespace lens
