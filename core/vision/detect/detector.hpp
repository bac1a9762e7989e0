#pragma once

#include <string_view>

#include "vision/detect/visited_cells.hpp"
#include "vision/lines/mesh_fit.hpp"

namespace lens {

struct DetectorOptions {
  // The coarse pass works on the first halving whose long side is at most this. It finds cells of
  // about 10 px there; the fine pass finds those half as large, in four times the time.
  int coarse_side_px = 800;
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

// Every pass that is worth its time on a still picture, the largest grid first.
std::vector<FoundGrid> search_thoroughly(Pyramid& pyramid, const DetectorOptions& options, SearchLog* log);

}  // namespace lens
