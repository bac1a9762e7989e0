#include "read/marks/cages.hpp"

#include <numeric>

#include "puzzle/partition.hpp"
#include "read/calibration.hpp"

namespace lens {
namespace {

// Walls are, for each border, the log of the odds that a cage ends there.
std::vector<float> outline_walls(const RuleClues& clues, const CageOptions& options) {
  const float sure = options.max_wall_cost;
  std::vector<float> walls;
  for (const auto [a, b] : borders_of(clues.size)) {
    const int axis = b == a + 1 ? 0 : 1;
    const float from_a = std::clamp(clues.cages[a].outlined.mean()[kRight + axis], -sure, sure);
    const float from_b = std::clamp(clues.cages[b].outlined.mean()[kLeft + axis], -sure, sure);
    const bool both_caged = clues.is_marked(a, kCageMark) && clues.is_marked(b, kCageMark);
    walls.push_back(both_caged ? fitted::kWall * (from_a + from_b) : std::max(from_a, from_b));
  }
  return walls;
}

// How many of the pieces between `walls` lack a sum, and how many sums are not in a piece's first cell.
int count_misfits(const RuleClues& clues, const std::vector<float>& walls) {
  int misfits = 0;
  const auto is_open = [&](std::size_t border, const auto&, const auto&) { return walls[border] < 0; };
  for (const std::vector<int>& cells : cells_by_part(join_cells(clues.size, walls, is_open))) {
    for (const int cell : cells)
      misfits += static_cast<int>(clues.cages[cell].has_sum() != (cell == cells[0]));
  }
  return misfits;
}

// Moire can pass for outlines and a shadow's edge for a change of colour, so the sums decide what to go by.
std::vector<float> wall_odds(const RuleClues& clues, const CageOptions& options) {
  constexpr float kHueAlone = 0;
  std::vector<std::vector<float>> ways;
  if (clues.has_outlines()) ways.push_back(outline_walls(clues, options));
  for (std::vector<float> walls : {colour_changes(clues, kHueAlone), colour_changes(clues)}) {
    for (float& wall : walls) wall = 3 * options.max_wall_cost * (std::min(wall, 1.2F) - options.colour_wall);
    // Colours beside outlines may be the player's, unless they fit the sums all but perfectly.
    if (!clues.has_outlines() || count_misfits(clues, walls) <= 1) ways.push_back(std::move(walls));
  }
  return std::ranges::min(ways, {}, [&](const auto& walls) { return count_misfits(clues, walls); });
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
std::vector<std::pair<float, int>> possible_sums(const RuleClues& clues, const std::vector<int>& cells,
                                                 const CageOptions& options) {
  const int holder = std::ranges::min(cells, {}, [&](int cell) { return clues.cages[cell].sums.mean()[0]; });
  const auto logs = clues.cages[holder].sums.mean();
  const float best = *std::max_element(logs.val + 1, logs.val + kLargestSum + 1);
  // Where no sum was seen, the likeliest one means little.
  const float trust = clues.cages[holder].has_sum() ? 1 : options.unseen_sum_trust;
  const auto count = static_cast<int>(cells.size());
  std::vector<std::pair<float, int>> sums;
  for (int sum = count * (count + 1) / 2;
       sum <= count * (2 * clues.size + 1 - count) / 2 && count <= clues.size; ++sum) {
    sums.emplace_back(std::min(trust * (best - logs[sum]), options.max_sum_cost), sum);
  }
  std::ranges::sort(sums);
  return sums;
}

// The cheapest ways to give `cages` their sums, which must add up to the whole grid's if the cages cover it.
void guess_sums(const RuleClues& clues, const std::vector<mark::Cage>& cages, float first_cost,
                float max_cost, const CageOptions& options, std::vector<MarkChoice::Option>& guesses) {
  std::size_t covered = 0;
  for (const mark::Cage& cage : cages) covered += cage.cells.size();
  const int whole = covered == clues.cages.size() ? clues.size * clues.size * (clues.size + 1) / 2 : 0;
  std::vector<std::vector<SumChoice>> rounds = {{{.cost = first_cost}}};
  for (const mark::Cage& cage : cages) {
    std::vector<SumChoice> next;
    const std::vector<SumChoice>& before = rounds.back();
    for (const auto& [cost, sum] : possible_sums(clues, cage.cells, options)) {
      for (int i = 0; i < std::ssize(before) && before[i].cost + cost <= max_cost; ++i) {
        next.push_back({before[i].cost + cost, whole > 0 ? before[i].total + sum : 0, sum, i});
      }
    }
    std::ranges::stable_sort(next, {}, &SumChoice::cost);
    std::vector<int> kept(whole + 1);
    std::erase_if(next, [&](const SumChoice& choice) {
      return choice.total > whole || ++kept[choice.total] > options.max_ways_per_total;
    });
    rounds.push_back(std::move(next));
  }
  for (SumChoice choice : rounds.back()) {
    if (choice.total != whole) continue;
    Marks& marks = guesses.emplace_back(MarkChoice::Option{Marks(cages.size()), choice.cost}).marks;
    for (std::size_t round = cages.size(); round > 0; --round) {
      marks[round - 1] = mark::Cage{cages[round - 1].cells, std::to_string(choice.sum)};
      choice = rounds[round - 1][choice.earlier];
    }
  }
}

// Parts with neither a sum nor an outline are the cells that no cage covers.
std::vector<mark::Cage> cages_among(const RuleClues& clues, const std::vector<int>& parts) {
  std::vector<mark::Cage> cages;
  for (std::vector<int>& cells : cells_by_part(in_reading_order(parts))) {
    const auto marked =
        std::ranges::count_if(cells, [&](int cell) { return clues.is_marked(cell, kCageMark); });
    const bool has_sum = std::ranges::any_of(cells, [&](int cell) { return clues.cages[cell].has_sum(); });
    if (has_sum || 2 * marked > std::ssize(cells)) cages.push_back({std::move(cells)});
  }
  return cages;
}

// A cell or two outside every cage are likelier cut off by a misread wall than left out by the setter.
void doubt_stray_cells(const RuleClues& clues, const Marks& cages, MarkChoice& reading) {
  constexpr std::size_t kMostStrays = 3;
  std::vector<Cell> strays(clues.cages.size());
  std::iota(strays.begin(), strays.end(), 0);
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(cages)) {
    for (const Cell cell : cage->cells) std::erase(strays, cell);
  }
  if (strays.size() <= kMostStrays)
    reading.doubtful.insert(reading.doubtful.end(), strays.begin(), strays.end());
}

}  // namespace

MarkChoice read_cages(const RuleClues& clues, const CageOptions& options) {
  const float max_cost = options.max_cost;
  const int size = clues.size;
  const std::vector<float> walls = wall_odds(clues, options);
  const auto has_sum = [&](const std::vector<int>& cells) {
    return std::ranges::any_of(cells, [&](int cell) { return clues.cages[cell].has_sum(); });
  };
  // A cage has one sum: two never join, and a part without one joins even across a faint wall.
  const std::vector<int> parts =
      join_cells(size, walls, [&](std::size_t border, const auto& a, const auto& b) {
        return !(has_sum(a) && has_sum(b)) &&
               walls[border] < (has_sum(a) != has_sum(b) ? options.clear_cost : 0);
      });

  MarkChoice reading;
  Marks at_first_sight;
  for (mark::Cage& cage : cages_among(clues, parts)) {
    const auto sums = possible_sums(clues, cage.cells, options);
    const bool is_read = !sums.empty() && has_sum(cage.cells);
    if (is_read) cage.label = std::to_string(sums[0].second);
    const bool is_clear =
        is_read && sums[0].first == 0 && (sums.size() == 1 || sums[1].first > options.clear_cost);
    if (!is_clear) reading.doubtful.push_back(cage.cells.front());
    at_first_sight.emplace_back(std::move(cage));
  }
  doubt_stray_cells(clues, at_first_sight, reading);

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
      if (cost < options.clear_cost) reading.doubtful.push_back(cell);
      if (cost < max_cost / 2) partitions.emplace_back(std::move(moved), cost);
    }
  }

  std::ranges::sort(reading.doubtful);
  reading.doubtful.erase(std::unique(reading.doubtful.begin(), reading.doubtful.end()),
                         reading.doubtful.end());
  std::ranges::stable_sort(partitions, {}, [](const auto& partition) { return partition.second; });
  if (std::ssize(partitions) > options.max_partitions) {
    reading.unlisted_cost = partitions[options.max_partitions].second;
    partitions.resize(options.max_partitions);
  }
  for (const auto& [some_parts, cost] : partitions)
    guess_sums(clues, cages_among(clues, some_parts), cost, max_cost, options, reading.options);
  std::ranges::stable_sort(reading.options, {}, &MarkChoice::Option::cost);
  if (reading.options.empty() || reading.options[0].cost > options.max_cost_of_making_sense) {
    reading.options = {{at_first_sight}};
    reading.unlisted_cost = 0;
  }
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(reading.options[0].marks)) {
    if (std::ranges::count(at_first_sight, Mark(*cage)) == 0) reading.mended.push_back(cage->cells[0]);
  }
  const float least = reading.options[0].cost;
  for (MarkChoice::Option& option : reading.options) option.cost -= least;
  if (std::ssize(reading.options) > options.max_ways_per_total)
    reading.unlisted_cost =
        std::min(reading.unlisted_cost, reading.options[options.max_ways_per_total - 1].cost);
  return reading;
}

}  // namespace lens
