#pragma once

#include <optional>

#include "vision/lines/mesh_fit.hpp"

namespace lens {

// Lengths are in cell widths.
struct SquareMeshOptions {
  // With more of its lines seen, a mesh is best left as it is fitted.
  float most_seen_share = 0.8F;
  // How far half of the crossings, and all of them, may be from a square lattice.
  float usual_offset = 0.03F;
  float largest_offset = 0.25F;
  // How far half of the lines may lean over their length. More takes a photo for a screenshot.
  float usual_lean = 0.12F;
};

// The upright square lattice that the mesh is near, as that of a screenshot is. Dashes beside pale lines pull
// a fitted mesh off it here and there.
std::optional<GridMesh> as_square_mesh(const FittedMesh& lines, const SquareMeshOptions& options = {});

}  // namespace lens
