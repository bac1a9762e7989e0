#pragma once

#include "vision/mesh.hpp"

namespace lens {

// BGR, 0..255.
struct CellColours {
  cv::Vec3f paper;
  cv::Vec3f ink;                  // of whatever stands out most in the cell
  std::array<cv::Vec3f, 4> rims;  // the paper along its left, top, right and bottom sides
  float grain = 0;  // the usual step between neighbouring samples, in levels summed over the channels
};

// `picture` is BGR or grey.
std::vector<CellColours> measure_colours(const cv::Mat& picture, const GridMesh& mesh);

}  // namespace lens
