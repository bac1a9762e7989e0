#pragma once

#include <optional>

#include "vision/mesh.hpp"
#include "vision/pyramid.hpp"

namespace lens {

struct TextureOptions {
  // The correlation that a quarter of the blocks must reach for the page to be found. Lower holds on through
  // more blur and cover, and to more that is not the page.
  float min_likeness = 0.35F;
  // A block of this correlation or less has no say in where the page is. Lower lets covered blocks pull it.
  float ignored_likeness = 0.25F;
};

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
  [[nodiscard]] std::optional<Match> locate(Pyramid& pyramid, const GridMesh& guess, int reach_cells,
                                            const TextureOptions& options) const;

  // Takes `share` of the present view into the texture, where the grid is in the frame.
  void refresh(Pyramid& pyramid, const GridMesh& mesh, float share);

  void turn(Orientation orientation) { detail_ = orientation.apply(detail_); }

 private:
  cv::Mat detail_;
};

}  // namespace lens
