#include "read/digits/upright.hpp"

namespace lens {
namespace {

constexpr int kCellsPerRound = 9;
constexpr int kMaxRounds = 3;
constexpr float kMaxVote = 5;  // log odds; no single cell decides

}  // namespace

Orientation find_upright(CellNetwork& network, const std::vector<cv::Mat>& crops,
                         const std::vector<float>& votes) {
  // A wrong turn leaves only 1, 8 and the like looking upright, and those get weak votes.
  constexpr float kConvincing = 2.6F;
  constexpr float kClearLead = 12;
  const auto limited = [](float vote) { return std::clamp(vote, -kMaxVote, kMaxVote); };
  const int count = std::min<int>(std::ssize(crops), kMaxRounds * kCellsPerRound);
  float as_it_is = 0;
  for (int i = 0; i < count; ++i) as_it_is += limited(votes[i]);
  if (as_it_is >= kConvincing * static_cast<float>(count)) return {};

  std::array<float, Orientation::kCount> totals{};
  totals[0] = 2;  // most pages are held the right way up
  float counted = 0;
  for (int first = 0; first < count; first += kCellsPerRound) {
    const int end = std::min(first + kCellsPerRound, count);
    counted = static_cast<float>(end);
    const float lead = std::ranges::max(totals);
    for (int i = first; i < end; ++i) totals[0] += limited(votes[i]);
    for (int index = 1; index < Orientation::kCount; ++index) {
      if (totals[index] < lead - kClearLead) continue;
      std::vector<cv::Mat> turned;
      for (int i = first; i < end; ++i) turned.push_back(Orientation{index}.apply(crops[i]));
      for (const CellScores& cell : network.classify(turned)) totals[index] += limited(cell.upright);
    }
    const float best = std::ranges::max(totals);
    if (std::ranges::count_if(totals, [&](float total) { return total >= best - kClearLead; }) == 1) break;
  }
  // An odd typeface looks upright in no turn at all.
  const float best = std::ranges::max(totals);
  if (best < counted && best - totals[0] < 2 * counted) return {};
  return {static_cast<int>(std::ranges::max_element(totals) - totals.begin())};
}

}  // namespace lens
