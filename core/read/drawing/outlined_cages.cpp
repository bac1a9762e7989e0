#include <numeric>

#include "puzzle/partition.hpp"
#include "puzzle/sums.hpp"
#include "read/calibration.hpp"
#include "read/drawing/cage_opinions.hpp"
#include "read/drawing/readers.hpp"

namespace lens {
namespace {

// Logits, each of which may be wrong.
struct Outlines {
  std::vector<float> caged;  // by cell
  std::vector<float> walls;  // by border, given that both its cells are caged
};

Outlines outlines_on(const MarkMap& map) {
  const int size = map.size();
  const auto side = [&](Cell cell, int which) {
    return map.flag({cell % size, cell / size}, kOutlineFlags + which);
  };
  Outlines outlines;
  for (Cell cell = 0; cell < size * size; ++cell)
    outlines.caged.push_back(
        std::max({side(cell, kLeft), side(cell, kTop), side(cell, kRight), side(cell, kBottom)}));
  std::vector<int> open_neighbours(size * size);
  for (const auto [a, b] : borders_of(size)) {
    const int axis = b == a + 1 ? 0 : 1;
    outlines.walls.push_back(fitted::kWallByMarksAlone(0, side(a, kRight + axis) + side(b, kLeft + axis)));
    open_neighbours[a] += static_cast<int>(outlines.caged[b] > 0 && side(b, kLeft + axis) < 0);
    open_neighbours[b] += static_cast<int>(outlines.caged[a] > 0 && side(a, kRight + axis) < 0);
  }
  // A cell in the middle of a cage has no outline, but its neighbours have none towards it either.
  for (Cell cell = 0; cell < size * size; ++cell) {
    constexpr float kPerNeighbour = 5;
    if (open_neighbours[cell] > 0)
      outlines.caged[cell] =
          std::max(outlines.caged[cell], kPerNeighbour * (static_cast<float>(open_neighbours[cell]) - 2.2F));
  }
  return outlines;
}

std::vector<std::vector<Cell>> cages_within(const Outlines& outlines, int size) {
  std::vector<bool> walls;
  for (const auto [a, b] : borders_of(size))
    walls.push_back(outlines.walls[walls.size()] > 0 || outlines.caged[a] <= 0 || outlines.caged[b] <= 0);
  std::vector<std::vector<Cell>> cages = cells_by_part(connected_parts(size, walls));
  std::erase_if(cages, [&](const std::vector<Cell>& cells) { return outlines.caged[cells[0]] <= 0; });
  return cages;
}

int symbol_count(const DrawnClues& clues, const RuleClues& cells) {
  return cells.joined ? cells.joined->size() : clues.map.size();
}

// The cost of each sum in a cell's corner; index 0 is for none.
std::vector<float> sum_costs(const DrawnClues& clues, const RuleClues& cells, cv::Point cell,
                             float max_cost) {
  std::vector<float> costs = spelled_sum_costs(glyphs_at(clues.sums, cell), 2 * max_cost,
                                               std::max(kLargestSum, triangle(symbol_count(clues, cells))));
  if (!cells.cages.empty() && cells.cages[clues.map.index_of(cell)].has_sum()) {
    const auto logs = cells.cages[clues.map.index_of(cell)].sums.mean();
    for (int sum = 1; sum <= kLargestSum; ++sum)
      costs[sum] = (fitted::kSumByPrint + fitted::kSumByWidePrint) * costs[sum] +
                   fitted::kSumByClose * std::min(-logs[sum], 2 * max_cost);
  }
  const float least = std::min(*std::min_element(costs.begin() + 1, costs.end()), max_cost / 2);
  // The marks network sees too coarsely to be sure of a thin 1 or 7.
  const float flag = clues.map.flag(cell, kSumFlag);
  const std::vector<Glyph> glyphs = glyphs_at(clues.sums, cell);
  const float presence = glyphs.empty() ? flag : std::max(flag, flag + glyphs[0].strength() / 2);
  for (float& cost : costs) cost += std::max(-presence, 0.0F) - least;
  costs[0] = std::max(presence, 0.0F);
  return costs;
}

class CageLabeller {
 public:
  CageLabeller(const DrawnClues& clues, const RuleClues& cells, const DrawingOptions& options)
      : size_(symbol_count(clues, cells)), options_(options) {
    for (const cv::Point cell : clues.map.inner_cells())
      costs_.push_back(sum_costs(clues, cells, cell, options.max_cost));
  }

  // Adds these cages with their likeliest sums, and with each other sum in one of them.
  void add_readings(const std::vector<std::vector<Cell>>& cages, float cost,
                    std::vector<MarkChoice::Option>& readings) const {
    std::vector<std::vector<float>> by_cage;
    std::vector<int> sums;
    std::vector<bool> holds_sum(costs_.size());
    for (const std::vector<Cell>& cells : cages) {
      const Cell holder = std::ranges::max(cells, {}, [&](Cell cell) { return costs_[cell][0]; });
      holds_sum[holder] = true;
      const std::vector<float>& costs =
          by_cage.emplace_back(costs_for(holder, static_cast<int>(cells.size())));
      sums.push_back(static_cast<int>(std::ranges::min_element(costs) - costs.begin()));
      cost += costs[sums.back()];
    }
    for (std::size_t cell = 0; cell < costs_.size(); ++cell)
      cost += holds_sum[cell] ? 0 : std::min(costs_[cell][0], options_.cages.senseless_cost);
    readings.push_back(reading_of(cages, sums, cost));
    for (std::size_t cage = 0; cage < cages.size(); ++cage) {
      for (int sum = 0; sum < std::ssize(by_cage[cage]); ++sum) {
        const float more = by_cage[cage][sum] - by_cage[cage][sums[cage]];
        if (sum == sums[cage] || more > options_.max_cost) continue;
        std::vector<int> others = sums;
        others[cage] = sum;
        readings.push_back(reading_of(cages, others, cost + more));
      }
    }
  }

 private:
  [[nodiscard]] std::vector<float> costs_for(Cell holder, int count) const {
    std::vector<float> costs = costs_[holder];
    for (int sum = 1; sum < std::ssize(costs); ++sum) {
      if (sum < triangle(count) || sum > triangle(size_) - triangle(std::max(size_ - count, 0)))
        costs[sum] += options_.cages.senseless_cost;
    }
    // A single cell with no sum says nothing.
    if (count == 1) costs[0] += options_.cages.missing_sum_cost;
    return costs;
  }

  [[nodiscard]] MarkChoice::Option reading_of(const std::vector<std::vector<Cell>>& cages,
                                              const std::vector<int>& sums, float cost) const {
    MarkChoice::Option reading{{}, cost};
    std::size_t covered = 0;
    for (std::size_t cage = 0; cage < cages.size(); ++cage) {
      if (cages[cage].size() == 1 && sums[cage] == 0) continue;
      reading.marks.emplace_back(mark::Cage{cages[cage], sums[cage] == 0 ? "" : std::to_string(sums[cage])});
      covered += cages[cage].size();
    }
    const auto unlabelled = std::ranges::count(sums, 0);
    if (4 * unlabelled < std::ssize(sums))
      reading.cost += static_cast<float>(unlabelled) * options_.cages.missing_sum_cost;
    if (static_cast<int>(covered) == size_ * size_ && covered == costs_.size() && unlabelled == 0 &&
        std::accumulate(sums.begin(), sums.end(), 0) != size_ * triangle(size_))
      reading.cost += options_.cages.senseless_cost;
    return reading;
  }

  int size_;  // how many symbols there are
  const DrawingOptions& options_;
  std::vector<std::vector<float>> costs_;  // by cell and sum
};

// The first cells of the cages that only `a` has.
std::vector<Cell> cells_in_dispute(const Marks& a, const Marks& b) {
  std::vector<Cell> cells;
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(a)) {
    if (std::ranges::count(b, a[index]) == 0) cells.push_back(cage->cells[0]);
  }
  return cells;
}

}  // namespace

void read_outlined_cages(const DrawnClues& clues, const RuleClues& cells, const DrawingOptions& options,
                         std::vector<MarkChoice>& choices) {
  const int size = clues.map.size();
  Outlines outlines = outlines_on(clues.map);
  if (cages_within(outlines, size).empty()) return;
  const CageLabeller labeller(clues, cells, options);
  std::vector<float*> doubts;
  for (std::vector<float>* logits : {&outlines.caged, &outlines.walls}) {
    for (float& logit : *logits) {
      if (std::abs(logit) < options.max_cost) doubts.push_back(&logit);
    }
  }
  std::vector<MarkChoice::Option> readings;
  try_each_doubt(std::move(doubts), options.cages.max_options, [&](float cost) {
    const std::size_t first = readings.size();
    labeller.add_readings(cages_within(outlines, size), cost, readings);
    return readings[first].cost;
  });
  std::ranges::stable_sort(readings, {}, &MarkChoice::Option::cost);
  readings.resize(std::min<std::size_t>(readings.size(), options.cages.max_options));
  const std::size_t before = choices.size();
  add_choice(std::move(readings), 0, options.max_cost, choices);
  if (choices.size() > before && !choices.back().doubtful.empty())
    choices.back().doubtful =
        cells_in_dispute(choices.back().options[0].marks, choices.back().options[1].marks);
}

}  // namespace lens
