#include "read/marks/cage_guesses.hpp"

#include "puzzle/partition.hpp"

namespace lens {
namespace {

// No reading of a sum is ruled out by more than this, since a blot can turn any number into any other.
constexpr float kMaxSumCost = 14;
constexpr float kClearCost = 3.5F;

// For each border, the log of the odds that a cage ends there.
std::vector<float> wall_odds(const RuleClues& clues) {
  constexpr float kSure = 8;
  std::vector<float> walls = colour_changes(clues);
  const bool outlined = clues.has_outlines();
  const std::vector<Border> borders = borders_of(clues.size);
  for (std::size_t index = 0; index < borders.size(); ++index) {
    const auto [a, b] = borders[index];
    const int axis = b == a + 1 ? 0 : 1;
    const float from_a = std::clamp(clues.cages[a].outlined.mean()[kRight + axis], -kSure, kSure);
    const float from_b = std::clamp(clues.cages[b].outlined.mean()[kLeft + axis], -kSure, kSure);
    const bool both_caged = clues.is_marked(a, kCageMark) && clues.is_marked(b, kCageMark);
    const float by_outline = both_caged ? from_a + from_b : std::max(from_a, from_b);
    walls[index] = outlined ? by_outline : 3 * kSure * (std::min(walls[index], 1.2F) - 0.6F);
  }
  return walls;
}

float cost_of_parts(int size, const std::vector<int>& parts, const std::vector<float>& walls) {
  const std::vector<bool> taken = walls_of(size, parts);
  float cost = 0;
  for (std::size_t index = 0; index < walls.size(); ++index)
    cost += std::max(0.0F, taken[index] ? -walls[index] : walls[index]);
  return cost;
}

// The sums of the first cages, as a list from the last of them backwards.
struct SumChoice {
  float cost = 0;
  int total = 0;
  int sum = 0;
  int earlier = 0;  // index among the choices for one cage fewer
};

// The possible sums of a cage with their costs, the cheapest first. It is read from the cell likeliest to
// have one.
std::vector<std::pair<float, int>> sum_options(const RuleClues& clues, const std::vector<int>& cells) {
  const int holder = std::ranges::min(cells, {}, [&](int cell) { return clues.cages[cell].sums.mean()[0]; });
  const auto logs = clues.cages[holder].sums.mean();
  const float best = *std::max_element(logs.val + 1, logs.val + kLargestSum + 1);
  // Where no sum was seen, the likeliest one means little.
  const float trust = clues.cages[holder].has_sum() ? 1 : 0.2F;
  const auto count = static_cast<int>(cells.size());
  std::vector<std::pair<float, int>> options;
  for (int sum = count * (count + 1) / 2;
       sum <= count * (2 * clues.size + 1 - count) / 2 && count <= clues.size; ++sum) {
    options.emplace_back(std::min(trust * (best - logs[sum]), kMaxSumCost), sum);
  }
  std::ranges::sort(options);
  return options;
}

// The cheapest ways to give `cages` their sums, which must add up to the whole grid's if the cages cover it.
void guess_sums(const RuleClues& clues, const std::vector<Cage>& cages, float first_cost, float max_cost,
                std::vector<CageGuess>& guesses) {
  constexpr int kMaxPerTotal = 42;
  std::size_t covered = 0;
  for (const Cage& cage : cages) covered += cage.cells.size();
  const int whole = covered == clues.cages.size() ? clues.size * clues.size * (clues.size + 1) / 2 : 0;
  std::vector<std::vector<SumChoice>> rounds = {{{.cost = first_cost}}};
  for (const Cage& cage : cages) {
    std::vector<SumChoice> next;
    const std::vector<SumChoice>& before = rounds.back();
    for (const auto& [cost, sum] : sum_options(clues, cage.cells)) {
      for (int i = 0; i < std::ssize(before) && before[i].cost + cost <= max_cost; ++i) {
        next.push_back({before[i].cost + cost, whole > 0 ? before[i].total + sum : 0, sum, i});
      }
    }
    std::ranges::stable_sort(next, {}, &SumChoice::cost);
    std::vector<int> kept(whole + 1);
    std::erase_if(next, [&](const SumChoice& choice) {
      return choice.total > whole || ++kept[choice.total] > kMaxPerTotal;
    });
    rounds.push_back(std::move(next));
  }
  for (SumChoice choice : rounds.back()) {
    if (choice.total != whole) continue;
    CageGuess& guess = guesses.emplace_back(CageGuess{cages, choice.cost});
    for (std::size_t round = cages.size(); round > 0; --round) {
      guess.cages[round - 1].sum = choice.sum;
      choice = rounds[round - 1][choice.earlier];
    }
  }
}

// Parts with neither a sum nor an outline are the cells that no cage covers.
std::vector<Cage> cages_among(const RuleClues& clues, const std::vector<int>& parts) {
  std::vector<Cage> cages;
  for (std::vector<int>& cells : cells_by_part(in_reading_order(parts))) {
    const auto marked =
        std::ranges::count_if(cells, [&](int cell) { return clues.is_marked(cell, kCageMark); });
    const bool has_sum = std::ranges::any_of(cells, [&](int cell) { return clues.cages[cell].has_sum(); });
    if (has_sum || 2 * marked > std::ssize(cells)) cages.push_back({std::move(cells)});
  }
  return cages;
}

}  // namespace

CageReading read_cages(const RuleClues& clues, float max_cost) {
  const int size = clues.size;
  const std::vector<float> walls = wall_odds(clues);
  const auto has_sum = [&](const std::vector<int>& cells) {
    return std::ranges::any_of(cells, [&](int cell) { return clues.cages[cell].has_sum(); });
  };
  // A cage has one sum: two never join, and a part without one joins even across a faint wall.
  const std::vector<int> parts =
      join_cells(size, walls, [&](std::size_t border, const auto& a, const auto& b) {
        return !(has_sum(a) && has_sum(b)) && walls[border] < (has_sum(a) != has_sum(b) ? kClearCost : 0);
      });

  CageReading reading{.likeliest = cages_among(clues, parts)};
  for (Cage& cage : reading.likeliest) {
    const auto options = sum_options(clues, cage.cells);
    const bool is_read = !options.empty() && has_sum(cage.cells);
    if (is_read) cage.sum = options[0].second;
    if (is_read && options[0].first == 0 && (options.size() == 1 || options[1].first > kClearCost)) continue;
    reading.doubtful.push_back(cage.cells.front());
  }

  // The total does not change when a cell is put in the wrong cage, so those readings are rivals too.
  std::vector<std::pair<std::vector<int>, float>> partitions = {{parts, 0}};
  const float base_cost = cost_of_parts(size, parts, walls);
  for (const Border border : borders_of(size)) {
    for (const auto& [cell, neighbour] :
         {std::pair{border.first, border.second}, {border.second, border.first}}) {
      if (parts[cell] == parts[neighbour] || clues.cages[cell].has_sum()) continue;
      std::vector<int> moved = parts;
      moved[cell] = parts[neighbour];
      const float cost = std::max(cost_of_parts(size, moved, walls) - base_cost, 0.0F);
      if (cost < kClearCost) reading.doubtful.push_back(cell);
      if (cost < max_cost / 2) partitions.emplace_back(std::move(moved), cost);
    }
  }

  std::ranges::sort(reading.doubtful);
  reading.doubtful.erase(std::unique(reading.doubtful.begin(), reading.doubtful.end()),
                         reading.doubtful.end());
  // With more doubts than this, too many readings add up for any to be trusted.
  constexpr std::size_t kMaxDoubts = 10;
  if (reading.doubtful.size() > kMaxDoubts || partitions.size() > kMaxDoubts) return reading;
  for (const auto& [some_parts, cost] : partitions)
    guess_sums(clues, cages_among(clues, some_parts), cost, max_cost, reading.guesses);
  std::ranges::stable_sort(reading.guesses, {}, &CageGuess::cost);
  return reading;
}

}  // namespace lens
