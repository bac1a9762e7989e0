#include "puzzle/rules/toolkit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/words.hpp"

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

std::vector<int> values_of(const std::vector<Cell>& cells, const Board& full) {
  std::vector<int> values;
  values.reserve(cells.size());
  for (const Cell cell : cells) values.push_back(full[cell]);
  return values;
}

std::span<const House> regions_of(const Shape& shape) {
  return {std::ranges::find(shape.houses(), House::Type::kRegion, &House::type), shape.houses().end()};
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

std::string line_fault(const Rule& rule, const Shape& shape, int fewest_cells) {
  if (std::ssize(rule.cells) < fewest_cells)
    return fmt::format("{} needs at least {} cells", name_of(rule, shape),
                       fewest_cells == 2 ? "two" : "three");
  for (std::size_t i = 1; i < rule.cells.size(); ++i) {
    const Place step = shape.place_of(rule.cells[i]) - shape.place_of(rule.cells[i - 1]);
    if (std::max(std::abs(step.row), std::abs(step.column)) == 1) continue;
    return fmt::format("{} jumps from {} to {}; list every cell on the way", name_of(rule, shape),
                       shape.name_of(rule.cells[i - 1]), shape.name_of(rule.cells[i]));
  }
  return {};
}

std::string cell_fault(const Rule& rule, const Shape& shape) {
  return rule.cells.size() == 1 ? "" : fmt::format("{} must have one cell", name_of(rule, shape));
}

std::string border_fault(const Rule& rule, const Shape& shape) {
  if (rule.cells.size() == 2 && share_a_side(shape, rule.cells[0], rule.cells[1])) return {};
  return fmt::format("{} must join two cells that share a side", name_of(rule, shape));
}

std::vector<Constraints::Term> equation(const std::vector<Cell>& left, const std::vector<Cell>& right) {
  std::vector<Constraints::Term> terms;
  terms.reserve(left.size() + right.size());
  for (const Cell cell : left) terms.push_back({cell, 1});
  for (const Cell cell : right) terms.push_back({cell, -1});
  return terms;
}

void add_every_pair(const std::vector<Cell>& cells, const std::function<bool(double, double)>& allows,
                    Constraints& constraints) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) constraints.add_pair_of_counts(cells[j], cells[i], allows);
  }
}

std::vector<Border> borders_without(const RuleKind& kind, const Layout& layout) {
  std::vector<Border> borders = layout.shape.borders();
  for (const Rule& rule : layout.rules) {
    if (rule.kind != &kind) continue;
    std::erase_if(borders, [&](Border border) {
      return border.first == std::ranges::min(rule.cells) && border.second == std::ranges::max(rule.cells);
    });
  }
  return borders;
}

std::vector<Border> cells_a_move_apart(const Shape& shape, std::initializer_list<Place> moves) {
  std::vector<Border> pairs;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    for (const Place move : moves) {
      if (const std::optional<Cell> other = shape.cell_at(shape.place_of(cell) + move))
        pairs.push_back({cell, *other});
    }
  }
  return pairs;
}

std::string holding(const Layout& layout, const Narrowing& narrowing, Cell cell) {
  const ValueSet values = narrowing.after[cell];
  return fmt::format("{} {} {}", layout.shape.name_of(cell), has_several(values) ? "can only be" : "is",
                     in_runs(layout, values));
}

std::string conclusion(const Layout& layout, const Narrowing& narrowing) {
  const ValueSet left = narrowing.after[narrowing.cell];
  const ValueSet lost = narrowing.before & ~left;
  // A last value is not named, as a hint holds its digit back.
  const bool names_left = has_several(left) && std::popcount(left) < std::popcount(lost);
  return fmt::format("{} {} {}", layout.shape.name_of(narrowing.cell),
                     names_left ? "can only be" : "cannot be", in_runs(layout, names_left ? left : lost));
}

std::string because_of(const Layout& layout, const Narrowing& narrowing, const std::vector<Cell>& others) {
  std::vector<std::string> facts;
  for (const Cell other : others) {
    if (other != narrowing.cell && narrowing.after[other] != values_up_to(layout.size()))
      facts.push_back(holding(layout, narrowing, other));
  }
  return fmt::format("{} {}.", facts.empty() ? "So" : listed(facts) + ", so", conclusion(layout, narrowing));
}

std::string sum_range(const Layout& layout, const Narrowing& narrowing, const std::vector<Cell>& cells) {
  if (cells.size() == 1) return holding(layout, narrowing, cells[0]);
  int least = 0;
  int most = 0;
  for (const Cell cell : cells) {
    least += lowest_value(narrowing.after[cell]);
    most += highest_value(narrowing.after[cell]);
  }
  return fmt::format("{} make {}", names_of(layout.shape, cells),
                     least == most ? std::to_string(least) : fmt::format("{} to {}", least, most));
}

std::vector<Cell> neighbours_on(const std::vector<Cell>& line, Cell cell) {
  std::vector<Cell> neighbours;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] == cell) neighbours.push_back(line[i - 1]);
    if (line[i - 1] == cell) neighbours.push_back(line[i]);
  }
  return neighbours;
}

std::vector<Cell> side_neighbours(const Shape& shape, Cell cell) {
  std::vector<Cell> neighbours;
  for (const Place step : {Place{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
    if (const std::optional<Cell> other = shape.cell_at(shape.place_of(cell) + step))
      neighbours.push_back(*other);
  }
  return neighbours;
}

std::vector<std::vector<Cell>> rays_from(const Shape& shape, Cell cell) {
  std::vector<std::vector<Cell>> rays;
  for (const Place step : {Place{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
    std::vector<Cell>& ray = rays.emplace_back();
    for (Place place = shape.place_of(cell) + step; shape.cell_at(place); place = place + step)
      ray.push_back(*shape.cell_at(place));
  }
  return rays;
}

std::vector<std::vector<Cell>> squares_of(const Shape& shape) {
  std::vector<std::vector<Cell>> squares;
  for (const Place place : shape.places()) {
    const Spot middle = middle_of(place);
    std::vector<Cell> cells = cells_meeting_at(shape, {middle.x + 0.5F, middle.y + 0.5F});
    if (cells.size() == 4) squares.push_back(std::move(cells));
  }
  return squares;
}

int area_in(const Shape& shape, const Board& solution, Cell cell) {
  return std::ssize(solution) > 2L * shape.cell_count() ? area_at(shape, solution, cell)
                                                        : shape.regions()[cell];
}

mark::Stroke chevron(Spot tip, Place towards, float size) {
  const float x = size * static_cast<float>(towards.column);
  const float y = size * static_cast<float>(towards.row);
  return {{{tip.x - x - y, tip.y - y - x}, tip, {tip.x - x + y, tip.y - y + x}}, kBlack, 0.035F};
}

std::vector<Rule> some_of(std::vector<Rule> rules, int rarity, std::mt19937& random) {
  std::erase_if(rules, [&](const Rule& /*rule*/) { return random() % rarity != 0; });
  return rules;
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
