#include "puzzle/rules/toolkit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lens {

bool all_differ(const std::vector<Cell>& cells, const Board& full) {
  ValueSet seen = 0;
  for (const Cell cell : cells) seen |= just(full[cell]);
  return std::popcount(seen) == std::ssize(cells);
}

int sum_of(const std::vector<Cell>& cells, const Board& full) {
  int sum = 0;
  for (const Cell cell : cells) sum += full[cell];
  return sum;
}

bool share_a_side(const Shape& shape, Cell a, Cell b) {
  const Place step = shape.place_of(a) - shape.place_of(b);
  return std::abs(step.row) + std::abs(step.column) == 1;
}

std::string repeat_fault(const Rule& rule, const Shape& shape) {
  std::vector<Cell> cells = rule.cells;
  std::ranges::sort(cells);
  const auto twice = std::ranges::adjacent_find(cells);
  return twice == cells.end() ? ""
                              : fmt::format("{} lists {} twice", name_of(rule, shape), shape.name_of(*twice));
}

std::string line_fault(const Rule& rule, const Shape& shape) {
  if (rule.cells.size() < 2) return fmt::format("{} needs at least two cells", name_of(rule, shape));
  for (std::size_t i = 1; i < rule.cells.size(); ++i) {
    const Place step = shape.place_of(rule.cells[i]) - shape.place_of(rule.cells[i - 1]);
    if (std::max(std::abs(step.row), std::abs(step.column)) <= 1) continue;
    return fmt::format("{} jumps from {} to {}; list every cell on the way", name_of(rule, shape),
                       shape.name_of(rule.cells[i - 1]), shape.name_of(rule.cells[i]));
  }
  return repeat_fault(rule, shape);
}

std::vector<Cell> random_walk(const Shape& shape, int most_cells, const std::vector<bool>& taken,
                              const StepTest& may_follow, std::mt19937& random) {
  const auto first = static_cast<Cell>(random() % shape.cell_count());
  if (taken[first]) return {};
  std::vector<Cell> walk = {first};
  while (std::ssize(walk) < most_cells) {
    std::vector<Cell> choices;
    for (int i = 0; i < 9; ++i) {
      const std::optional<Cell> next =
          shape.cell_at(shape.place_of(walk.back()) + Place{i / 3 - 1, i % 3 - 1});
      if (next && !taken[*next] && std::ranges::count(walk, *next) == 0 && may_follow(walk, *next))
        choices.push_back(*next);
    }
    if (choices.empty()) break;
    walk.push_back(choices[random() % choices.size()]);
  }
  return walk;
}

}  // namespace lens
