#include "read/digits/learned_digits.hpp"

namespace lens {

LearnedVote::LearnedVote(CellNetwork& network, const LearnedCells& cells) {
  std::vector<cv::Mat> crops;
  for (const LearnedCell& cell : cells) {
    crops.push_back(cell.crop);
    givens_.push_back(cell.given);
  }
  for (const CellScores& scores : network.classify(crops)) features_.push_back(scores.features);
}

ContentOdds LearnedVote::sway(const CellScores& scores, const LearnedVoteOptions& options) const {
  if (givens_.empty() || std::ranges::max(scores.odds) > options.sure_chance) return scores.odds;
  std::vector<std::pair<float, int>> neighbours;
  neighbours.reserve(givens_.size());
  for (int row = 0; row < features_.rows; ++row) {
    neighbours.emplace_back(features_.row(row).dot(scores.features), givens_[row]);
  }
  std::ranges::sort(neighbours, std::greater{});
  neighbours.resize(std::min(options.neighbours, neighbours.size()));

  ContentOdds votes{};
  float total = 0;
  for (const auto& [cosine, given] : neighbours) {
    const float vote = std::pow(std::max(0.0F, cosine - options.unrelated_cosine), 3.0F);
    votes[given == 0 ? kBlankClass : printed_class(given)] += vote;
    total += vote;
  }
  if (total == 0) return scores.odds;
  const float strength =
      options.strength * std::min(1.0F, (neighbours[0].first - options.unrelated_cosine) /
                                            (options.alike_cosine - options.unrelated_cosine));
  ContentOdds logits;
  for (int i = 0; i < kClassCount; ++i)
    logits[i] = std::log(scores.odds[i] + 1e-8F) + strength * votes[i] / total;
  return softmax(logits);
}

}  // namespace lens
