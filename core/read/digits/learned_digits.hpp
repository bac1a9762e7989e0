#pragma once

#include "read/network.hpp"

namespace lens {

// A cell that the user corrected. The crop is kept, not its features, so that it outlives the model.
struct LearnedCell {
  cv::Mat crop;
  int given = 0;  // 0 for a cell with no printed digit
};
using LearnedCells = std::vector<LearnedCell>;

// A k-nearest-neighbour vote among the learned cells, over the network's features.
class LearnedVote {
 public:
  LearnedVote() = default;
  LearnedVote(CellNetwork& network, const LearnedCells& cells);

  // The network's odds if it is sure, or if no learned cell looks like this one. Otherwise swayed.
  [[nodiscard]] ContentOdds sway(const CellScores& scores) const;

 private:
  cv::Mat features_;  // one row per learned cell
  std::vector<int> givens_;
};

}  // namespace lens
