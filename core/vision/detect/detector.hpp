#pragma once

#include <string_view>

#include "vision/detect/grid_window.hpp"
#include "vision/detect/seeds.hpp"
#include "vision/detect/visited_cells.hpp"
#include "vision/lines/mesh_fit.hpp"

namespace lens {

struct DetectorOptions {
  // The coarse pass works on the first halving whose long side is at most this. It finds cells of
  // about 10 px there; the fine pass finds those half as large, in four times the time.
  int coarse_side_px = 800;
  // No lattice is grown from a smaller cell, in frame pixels. Lower spends time on grids too small to read.
  float smallest_cell_px = 9;
  // A seed is tried as a box of a size other than 9x9 only if its cells would be this large, in frame pixels,
  // and the log of its aspect ratio is within this of the box's. Looser values cost more tries per seed.
  double smallest_rare_cell_px = 16;
  double max_box_distortion = 0.3;
  // A lattice is tried as a grid from this many cells on. A 4x4 grid has 16; lower tries more scraps.
  int fewest_cells = 13;
  // A seed is passed over within so many cells of one that this pass has measured, or that an earlier frame
  // dismissed, which has moved a little since. Larger saves time, and may pass over a grid that lies there.
  float visited_reach_cells = 0.2F;
  float dismissed_reach_cells = 0.8F;

  // In one still picture. A page of a book's solutions has up to about 50.
  std::size_t most_grids = 120;
  SeedOptions seeds;
  LatticeOptions lattice;
  GridWindowOptions window;
  // Narrow and loyal to the shape so far, since the mesh is already on its lines.
  MeshFitOptions final_fit{.search_radius_cells = 0.16F, .relaxation = 0.2F};
};

// One look at the frame.
struct SearchPass {
  int halvings_from_coarse = 0;  // -1 is the fine pass
  LineTone tone = LineTone::kDark;
  // Look only in this horizontal slice, which spreads a fine pass over several frames.
  int band = 0;
  int band_count = 1;
  // Cells to measure before giving up: bounds the time spent on tiles, fabric and graph paper.
  int cell_budget = 4000;
  // Where earlier passes spent their budget in vain, to be passed over. May be null.
  const VisitedCells* dismissed = nullptr;
};

struct FoundGrid {
  FittedMesh lines;  // clockwise, with its first corner nearest the top left of the frame
  LineTone tone = LineTone::kDark;
  bool shares_boxes = false;  // with another grid; only a thorough search tells
};

struct SearchResult {
  std::vector<FoundGrid> grids;
  int cells_measured = 0;   // the work done, in a unit that is the same on every run
  bool is_complete = true;  // false if the budget ran out
  VisitedCells visited;
};

// Debug layer: what a search looked at.
struct SearchLog {
  struct Candidate {
    Quad outline;
    std::string_view rejection;  // empty for a grid
  };

  std::vector<Candidate> candidates;
};

// The grids that one pass finds outside those in `known`. `log` may be null.
SearchResult search_grids(Pyramid& pyramid, const SearchPass& pass, const std::vector<GridMesh>& known,
                          const DetectorOptions& options, SearchLog* log);

// Debug layer: the frame as the coarse pass sees it.
cv::Mat thresholded_view(Pyramid& pyramid, const DetectorOptions& options);

// Every pass that is worth its time on a still picture, the largest grid first. It stops soon after it has
// more than `most_grids`. Only grids that share boxes overlap.
std::vector<FoundGrid> search_thoroughly(Pyramid& pyramid, const DetectorOptions& options, SearchLog* log);

}  // namespace lens
