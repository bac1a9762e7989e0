#include "solve/random_layout.hpp"

#include <algorithm>
#include <random>

#include "puzzle/partition.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

Border either_way(const std::vector<Border>& borders, std::mt19937& random) {
  const Border border = borders[random() % borders.size()];
  return random() % 2 == 0 ? border : Border{border.second, border.first};
}

}  // namespace

Shape random_regions(const Shape& shape, std::uint32_t seed) {
  std::mt19937 random(seed);
  std::vector<int> regions = shape.regions();
  const std::vector<Border> borders = borders_of(shape.size());

  // Two regions trade a cell each, unless that cuts one of them in two.
  for (int trades = 0; trades < 5 * shape.size();) {
    const Border give = either_way(borders, random);
    const Border take = either_way(borders, random);
    if (regions[give.first] == regions[give.second] || regions[give.first] != regions[take.second] ||
        regions[give.second] != regions[take.first]) {
      continue;
    }
    std::swap(regions[give.first], regions[take.first]);
    if (std::ranges::max(connected_parts(shape.size(), walls_of(shape.size(), regions))) ==
        shape.size() - 1) {
      ++trades;
    } else {
      std::swap(regions[give.first], regions[take.first]);
    }
  }
  return Shape::with_regions(shape.size(), std::move(regions));
}

std::vector<Rule> random_cages(const Board& solution, int size, int max_cells, std::uint32_t seed) {
  std::mt19937 random(seed);
  std::vector<Rule> cages;
  std::vector<int> cage_of;
  for (int cell = 0; cell < size * size; ++cell) {
    cages.push_back({.kind = &kinds::killer(), .numbers = {solution[cell]}, .cells = {cell}});
    cage_of.push_back(cell);
  }
  const std::vector<Border> borders = borders_of(size);
  for (std::size_t attempt = 0; attempt < 4 * borders.size(); ++attempt) {
    const Border border = either_way(borders, random);
    Rule& kept = cages[cage_of[border.first]];
    const int lone = border.second;
    const bool repeats =
        std::ranges::any_of(kept.cells, [&](int cell) { return solution[cell] == solution[lone]; });
    if (cages[cage_of[lone]].cells.size() > 1 || repeats || std::ssize(kept.cells) >= max_cells) continue;
    cages[cage_of[lone]] = {};
    cage_of[lone] = cage_of[border.first];
    kept.cells.insert(std::ranges::lower_bound(kept.cells, lone), lone);
    kept.numbers[0] += solution[lone];
  }
  std::erase_if(cages, [](const Rule& cage) { return cage.cells.empty(); });
  std::ranges::sort(cages, {}, &Rule::cells);
  return cages;
}

}  // namespace lens
