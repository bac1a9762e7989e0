#pragma once

#include "vision/lines/mesh_fit.hpp"

namespace lens {

struct CellPaper {
  cv::Vec3f colour;       // BGR, 0..255: the bare paper in the present light
  bool intruded = false;  // something other than paper seems to reach into the cell
};

// Remembers the colour of each cell's paper, so that a finger or a pen can be told from it.
class PaperModel {
 public:
  void update(const cv::Mat& bgr, const FittedMesh& grid);
  void forget() { cells_.clear(); }
  [[nodiscard]] const std::vector<CellPaper>& cells() const { return cells_; }

 private:
  std::vector<CellPaper> cells_;
};

// How far `colour` is from being `paper` in more or less light, as a share of the paper's brightness.
// shaders/ink.frag has the same formula.
float tint_distance(const cv::Vec3f& colour, const cv::Vec3f& paper);

inline float brightness(const cv::Vec3f& colour) {
  return (colour[0] + colour[1] + colour[2]) / 3;
}

}  // namespace lens
