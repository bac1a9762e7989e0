#include "puzzle/derived_sums.hpp"

#include "puzzle/sums.hpp"

namespace lens {
namespace {

std::vector<AnyCells> cells_by_house(const Constraints& constraints) {
  std::vector<AnyCells> houses;
  houses.reserve(constraints.houses().size());
  for (const House& house : constraints.houses()) houses.push_back(AnyCells::of(house.cells));
  return houses;
}

}  // namespace

std::vector<std::vector<int>> summable_areas(const Constraints& constraints) {
  const std::vector<AnyCells> houses = cells_by_house(constraints);
  const Shape& shape = constraints.shape();
  const int size = shape.size();
  const int lines = 2 * size * static_cast<int>(shape.grids().size());
  std::vector<std::vector<int>> areas;
  areas.reserve(houses.size());
  for (int house = 0; house < std::ssize(houses); ++house) areas.push_back({house});

  const std::vector<Border> borders = shape.borders();
  for (int first = lines; first < std::ssize(shape.houses()); ++first) {
    if (shape.houses()[first].type != House::Type::kRegion) continue;
    AnyCells around;
    for (const Border border : borders) {
      if (houses[first].has(border.first)) around.add(border.second);
      if (houses[first].has(border.second)) around.add(border.first);
    }
    for (int second = first + 1; second < std::ssize(shape.houses()); ++second) {
      if (around.meets(houses[second])) areas.push_back({first, second});
    }
  }
  for (int count = 2; count <= size; ++count) {
    for (int first = 0; first + count <= lines; ++first) {
      if (first % size + count > size) continue;
      auto& area = areas.emplace_back(count);
      for (int i = 0; i < count; ++i) area[i] = first + i;
    }
  }
  return areas;
}

std::vector<DerivedSum> derived_sums(const Constraints& constraints) {
  std::vector<std::tuple<AnyCells, int, int>> cages;
  AnyCells caged;
  for (const SummedCage& cage : constraints.summed_cages()) {
    const AnyCells cells = AnyCells::of(cage.cells);
    if (cells.meets(caged)) continue;
    cages.emplace_back(cells, cage.sum, cage.index);
    caged |= cells;
  }
  if (cages.empty()) return {};
  const std::vector<AnyCells> houses = cells_by_house(constraints);

  std::vector<DerivedSum> sums;
  for (std::vector<int>& area : summable_areas(constraints)) {
    AnyCells whole;
    for (const int house : area) whole |= houses[house];
    DerivedSum inside{whole, triangle(constraints.shape().size()) * static_cast<int>(area.size())};
    DerivedSum outside{{}, -inside.sum, true};
    for (const auto& [cells, sum, index] : cages) {
      if (!cells.meets(whole)) continue;
      outside.cells |= cells - whole;
      outside.sum += sum;
      outside.cages.push_back(index);
      if (!cells.within(whole)) continue;
      inside.cells = inside.cells - cells;
      inside.sum -= sum;
      inside.cages.push_back(index);
    }
    if (whole.within(caged) && outside.cells.any()) sums.emplace_back(std::move(outside)).houses = area;
    if (inside.cells != whole && (inside.cells.any() || inside.sum != 0))
      sums.emplace_back(std::move(inside)).houses = std::move(area);
  }
  return sums;
}

}  // namespace lens
