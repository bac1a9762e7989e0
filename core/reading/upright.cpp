#include "reading/upright.hpp"

namespace lens {
namespace {

constexpr int kCellsPerRound = 9;
constexpr int kMaxRounds = 3;
constexpr float kMaxVote = 5;  // log odds; no single cell decides

// Those whose ink is most like the page's usual first, which passes over blots and faint pencil.
std::vector<cv::Mat> inked_crops(const CutCells& cut) {
  std::vector<const CellCrop*> cells;
  for (const CellCrop& cell : cut.cells) {
    if (cell.in_view && cell.ink > 0.5F) cells.push_back(&cell);
  }
  std::ranges::stable_sort(cells, {}, [](const CellCrop* cell) { return std::abs(cell->ink - 1); });
  std::vector<cv::Mat> crops;
  crops.reserve(cells.size());
  for (const CellCrop* cell : cells) crops.push_back(cell->pixels);
  return crops;
}

}  // namespace

Orientation find_upright(CellNetwork& network, const CutCells& cut) {
  // A wrong turn leaves only 1, 8 and the like looking upright, and those get weak votes.
  constexpr float kConvincing = 2.8F * kCellsPerRound;
  constexpr float kClearLead = 12;
  const std::vector<cv::Mat> crops = inked_crops(cut);
  std::array<float, Orientation::kCount> votes{};
  votes[0] = 2;  // most pages are held the right way up
  for (int first = 0; first < std::min<int>(std::ssize(crops), kMaxRounds * kCellsPerRound);
       first += kCellsPerRound) {
    const float lead = std::ranges::max(votes);
    for (int index = 0; index < Orientation::kCount; ++index) {
      if (votes[index] < lead - kClearLead) continue;
      std::vector<cv::Mat> turned;
      for (int i = first; i < std::min<int>(first + kCellsPerRound, std::ssize(crops)); ++i) {
        turned.push_back(Orientation{index}.apply(crops[i]));
      }
      for (const CellScores& cell : network.classify(turned)) {
        votes[index] += std::clamp(cell.upright, -kMaxVote, kMaxVote);
      }
      if (index == 0 && first == 0 && votes[0] > kConvincing) return {};
    }
    const float best = std::ranges::max(votes);
    if (std::ranges::count_if(votes, [&](float vote) { return vote >= best - kClearLead; }) == 1) break;
  }
  return {static_cast<int>(std::ranges::max_element(votes) - votes.begin())};
}

}  // namespace lens
