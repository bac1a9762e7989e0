#pragma once

#include "vision/detect/detector.hpp"
#include "vision/track/page_texture.hpp"

namespace lens {

struct TrackerOptions {
  // How far the page may be from its predicted place, in cells. The cost grows with its square.
  int reach_cells = 2;
  // The share of the last frame's motion that is expected to go on. Below 1, since a shaking hand turns back.
  float momentum = 0.8F;
  // While predictions miss by less than this, in cells, the lines alone are followed, at half the cost.
  float calm_miss_cells = 0.1F;
  // The share of the last frame's sides that the lines alone must find again. A jump by a whole cell loses a
  // tenth of them, so at 0.9 the grid could slip; near 1 the texture is needed more often.
  double calm_kept_share = 0.96;
  // After a miss of less than this, in cells, the texture is first sought within one cell. Higher saves time
  // until the hand jerks, which then costs a second search.
  float steady_miss_cells = 0.3F;
  // Every so many frames, this share of the view goes into the texture. Faster follows changes of light and
  // pencil sooner, and takes in more of a passing finger.
  int refresh_frames = 8;
  float refresh_share = 0.25F;
  TextureOptions texture;
  // Stiff, and loyal to the shape so far: noise in single lines does not reach the overlay.
  MeshFitOptions fit{.search_radius_cells = 0.16F, .stiffness = 3, .relaxation = 0.04F};
  // With fewer of its cells' sides seen than this, the grid is lost.
  int min_sides_seen = 14;
};

// Follows one grid from frame to frame: coarsely by its texture, then exactly by its printed lines.
class GridTracker {
 public:
  GridTracker(Pyramid& pyramid, FoundGrid grid, const TrackerOptions& options);

  // False if the grid is not in this frame. It may be tried again on the next.
  bool follow(Pyramid& pyramid);

  // Where the grid was last seen.
  [[nodiscard]] const FittedMesh& lines() const { return lines_; }

  [[nodiscard]] LineTone tone() const { return tone_; }

  // Renumbers the rows and columns.
  void turn(Orientation orientation);

 private:
  [[nodiscard]] std::optional<FittedMesh> find_near(Pyramid& pyramid, const GridMesh& guess,
                                                    int reach_cells) const;

  [[nodiscard]] std::optional<FittedMesh> find_by_lines_alone(Pyramid& pyramid, const GridMesh& guess) const;

  TrackerOptions options_;
  LineTone tone_;
  FittedMesh lines_;
  PageTexture texture_;
  cv::Matx33d motion_ = cv::Matx33d::eye();  // this frame from the one before
  float miss_cells_ = 1;                     // of the last prediction
  int frames_followed_ = 0;
};

}  // namespace lens
