#pragma once

#include <optional>

#include "read/digits/learned_digits.hpp"
#include "read/reader_options.hpp"
#include "vision/cells/cell_cutter.hpp"
#include "vision/lines/mesh_fit.hpp"

namespace lens {

struct GridRequest {
  std::optional<std::vector<int>> only_cells;  // in order; all of them if not set
  bool may_turn = true;
  bool is_played = false;  // known to hold handwriting
};

// What one view shows, turned upright.
struct GridScores {
  Orientation turn;
  FittedMesh lines;
  CutCells cut;
  std::vector<int> cells;  // those that were read
  std::vector<CellScores> scores;
  // What the page needs. With kClose, for a page with small print, every cell has its close scores.
  CellModel network = CellModel::kQuick;
};

// Reads every cell quickly, and looks closely at handwriting, small print and doubtful digits.
// One thread at a time.
class GridReader {
 public:
  explicit GridReader(const ReaderOptions& options = {}) : options_(options) {}

  // Null for none.
  void set_learned(const std::shared_ptr<const LearnedCells>& learned);

  GridScores read(Pyramid& pyramid, const FittedMesh& lines, const GridRequest& request);

 private:
  GridScores read_quickly(Pyramid& pyramid, FittedMesh lines, const GridRequest& request);
  CellModel network_needed(Pyramid& pyramid, const GridScores& view);
  // `chosen` are indices into `view.cells`.
  void look_closely(Pyramid& pyramid, const std::vector<std::size_t>& chosen, GridScores& view);
  Orientation upright_turn(Pyramid& pyramid, const GridScores& view);

  ReaderOptions options_;
  CellNetwork quick_{CellModel::kQuick};
  CellNetwork close_{CellModel::kClose};
  std::shared_ptr<const LearnedCells> learned_;  // what `vote_` was made from
  LearnedVote vote_;
};

}  // namespace lens
