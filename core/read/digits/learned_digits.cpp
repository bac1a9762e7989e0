#include "read/digits/learned_digits.hpp"

namespace lens {
namespace {

constexpr int kNeighbours = 5;
constexpr float kSureAbove = 0.998F;
// Cosines between features: from no say at all to a full vote.
constexpr float kUnrelated = 0.8F;
constexpr float kAlike = 0.93F;

}  // namespace

LearnedVote::LearnedVote(CellNetwork& network, const LearnedCells& cells) {
  std::vector<cv::Mat> crops;
  for (const LearnedCell& cell : cells) {
    crops.push_back(cell.crop);
    givens_.push_back(cell.given);
  }
  for (const CellScores& scores : network.classify(crops)) features_.push_back(scores.features);
}

ContentOdds LearnedVote::sway(const CellScores& scores) const {
  if (givens_.empty() || std::ranges::max(scores.odds) > kSureAbove) return scores.odds;
  std::vector<std::pair<float, int>> neighbours;
  neighbours.reserve(givens_.size());
  for (int row = 0; row < features_.rows; ++row) {
    neighbours.emplace_back(features_.row(row).dot(scores.features), givens_[row]);
  }
  std::ranges::sort(neighbours, std::greater{});
  neighbours.resize(std::min<std::size_t>(kNeighbours, neighbours.size()));

  ContentOdds votes{};
  float total = 0;
  for (const auto& [cosine, given] : neighbours) {
    const float vote = std::pow(std::max(0.0F, cosine - kUnrelated), 3.0F);
    votes[given == 0 ? kBlankClass : printed_class(given)] += vote;
    total += vote;
  }
  if (total == 0) return scores.odds;
  // A unanimous vote of close neighbours multiplies its class's odds by about 3,000.
  const float strength = 8 * std::min(1.0F, (neighbours[0].first - kUnrelated) / (kAlike - kUnrelated));
  ContentOdds logits;
  for (int i = 0; i < kClassCount; ++i)
    logits[i] = std::log(scores.odds[i] + 1e-8F) + strength * votes[i] / total;
  return softmax(logits);
}

}  // namespace lens
