#pragma once

#include <optional>

#include "vision/mesh.hpp"
#include "vision/pyramid.hpp"

namespace lens {

// A small picture of a grid's box lines and digits. The lines alone repeat every cell; this does not, so it
// finds the page after a jump of whole cells, and through blur that wipes out the thin lines.
class PageTexture {
 public:
  struct Match {
    GridMesh mesh;       // within about a tenth of a cell
    float likeness = 0;  // correlation, up to 1
  };

  PageTexture(Pyramid& pyramid, const GridMesh& mesh);

  // Looks within `reach_cells` of `guess`.
  [[nodiscard]] std::optional<Match> locate(Pyramid& pyramid, const GridMesh& guess, int reach_cells) const;

  // Takes `share` of the present view into the texture, where the grid is in the frame.
  void refresh(Pyramid& pyramid, const GridMesh& mesh, float share);

  void turn(Orientation orientation) { detail_ = orientation.apply(detail_); }

 private:
  cv::Mat detail_;
};

}  // namespace lens
