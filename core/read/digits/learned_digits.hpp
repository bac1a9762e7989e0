#pragma once

#include "read/network.hpp"

namespace lens {

// A cell that the user corrected. The crop is kept, not its features, so that it outlives the model.
struct LearnedCell {
  cv::Mat crop;
  int given = 0;  // 0 for a cell with no printed digit
};
using LearnedCells = std::vector<LearnedCell>;

struct LearnedVoteOptions {
  // More neighbours outvote a mistaken correction, and a rare glyph too.
  std::size_t neighbours = 5;
  // A cell with a higher chance of one class is left alone. It is the chance from which the judge has no
  // doubt of a cell, so a bad lesson cannot make a clear page doubtful.
  float sure_chance = 0.97F;
  // Cosines between features: from no say at all to a full vote. Lower carries a correction to other
  // typefaces, and to other digits.
  float unrelated_cosine = 0.8F;
  float alike_cosine = 0.93F;
  // The log of what a unanimous vote of close neighbours multiplies its class's odds by; 8 is about 3,000.
  float strength = 8;
};

// A k-nearest-neighbour vote among the learned cells, over the network's features.
class LearnedVote {
 public:
  LearnedVote() = default;
  LearnedVote(CellNetwork& network, const LearnedCells& cells);

  // The network's odds if it is sure, or if no learned cell looks like this one. Otherwise swayed.
  [[nodiscard]] ContentOdds sway(const CellScores& scores, const LearnedVoteOptions& options) const;

 private:
  cv::Mat features_;  // one row per learned cell
  std::vector<int> givens_;
};

}  // namespace lens
