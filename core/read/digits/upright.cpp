#include "read/digits/upright.hpp"

namespace lens {

Orientation find_upright(CellNetwork& network, const std::vector<cv::Mat>& crops,
                         const std::vector<float>& votes, const UprightOptions& options) {
  const auto limited = [&](float vote) { return std::clamp(vote, -options.max_vote, options.max_vote); };
  const int count = std::min<int>(std::ssize(crops), options.max_rounds * options.cells_per_round);
  float as_it_is = 0;
  for (int i = 0; i < count; ++i) as_it_is += limited(votes[i]);
  if (as_it_is >= options.convincing_vote * static_cast<float>(count)) return {};

  std::array<float, Orientation::kCount> totals{};
  totals[0] = options.upright_head_start;
  float counted = 0;
  for (int first = 0; first < count; first += options.cells_per_round) {
    const int end = std::min(first + options.cells_per_round, count);
    counted = static_cast<float>(end);
    const float lead = std::ranges::max(totals);
    for (int i = first; i < end; ++i) totals[0] += limited(votes[i]);
    for (int index = 1; index < Orientation::kCount; ++index) {
      if (totals[index] < lead - options.clear_lead) continue;
      std::vector<cv::Mat> turned;
      for (int i = first; i < end; ++i) turned.push_back(Orientation{index}.apply(crops[i]));
      for (const CellScores& cell : network.classify(turned)) totals[index] += limited(cell.upright);
    }
    const float best = std::ranges::max(totals);
    if (std::ranges::count_if(totals, [&](float total) { return total >= best - options.clear_lead; }) == 1)
      break;
  }
  const float best = std::ranges::max(totals);
  if (best < options.min_mean_vote * counted && best - totals[0] < options.min_mean_lead * counted) return {};
  return {static_cast<int>(std::ranges::max_element(totals) - totals.begin())};
}

}  // namespace lens
