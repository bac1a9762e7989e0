#pragma once

#include "vision/mesh.hpp"
#include "vision/pyramid.hpp"

namespace lens {

// The level to sample when a cell of `mesh` is to become `cell_px` pixels.
const PyramidLevel& level_for(Pyramid& pyramid, const GridMesh& mesh, int cell_px);

// The grid as seen from straight above, with `margin_cells` of its surroundings, as floats from 0 to 255.
// `cell_px` is at most 32.
cv::Mat rectify(Pyramid& pyramid, const GridMesh& mesh, int cell_px, int margin_cells = 0);

// Those squares of the grid or its margin as seen from straight above. For people to look at.
cv::Mat flattened(const cv::Mat& picture, const GridMesh& mesh, const cv::Rect& squares, int cell_px);

// Whether the middle of `quad`, where a digit would be, is inside the frame.
bool is_in_view(const Quad& quad, cv::Size frame);

}  // namespace lens
