#pragma once

#include "vision/lines/mesh_fit.hpp"

namespace lens {

struct CellPaper {
  cv::Vec3f colour;       // BGR, 0..255: the bare paper in the present light
  bool intruded = false;  // something other than paper seems to reach into the cell
  int printed_spots = 0;  // of those that are sampled, how many a digit, a line or a figure takes
};

struct PaperOptions {
  // A colour within this tint_distance() of the paper is paper. Lower notices paler fingers, and takes more
  // colour noise for them.
  float same_tint = 0.05F;
  // Below this share of the paper's brightness, a sample is not paper in shadow. Higher notices more grey
  // pens, and takes deep shadows for them.
  float darkest_shadow = 0.4F;
  // The share of each frame that goes into a cell's colour, when three of its sides are seen and when fewer
  // are. Higher follows moving shadows sooner, and learns more of what covers the cell.
  float framed_rate = 0.5F;
  float unframed_rate = 0.1F;
};

// Remembers the colour of each cell's paper, so that a finger or a pen can be told from it.
class PaperModel {
 public:
  // `is_clear` tells for each cell that nothing hid it when it was read; it may be empty.
  void update(const cv::Mat& bgr, const FittedMesh& grid, const std::vector<bool>& is_clear = {},
              const PaperOptions& options = {});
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
