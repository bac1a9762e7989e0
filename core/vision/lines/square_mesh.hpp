#pragma once

#include <optional>

#include "vision/lines/mesh_fit.hpp"

namespace lens {

// Lengths are in cell widths.
struct SquareMeshOptions {
  // How far the grid's edges may be from where they are looked for.
  float search_radius = 0.2F;
  // A line is at least so many grey levels deep along this share of the grid. Dashes cover less.
  float least_depth = 4;
  float covered_share = 0.75F;
  // The share of the lines that must be found so, in each direction.
  float found_share = 0.8F;
  // The most that the usual line is wide. More takes a blurred photo that is nearly upright for a screenshot.
  float usual_width = 0.065F;
};

// The mesh of a screenshot, whose lines run along the rows and columns of `grey`. It is found from whole
// lines, so dashes beside a pale one cannot pull it aside. `area` is about that of the grid.
std::optional<GridMesh> square_mesh_in(const cv::Mat& grey, cv::Rect2f area, int size, LineTone tone,
                                       const SquareMeshOptions& options = {});

// The same in the place of a mesh that is upright.
std::optional<GridMesh> square_mesh_near(const cv::Mat& grey, const GridMesh& mesh, LineTone tone);

}  // namespace lens
