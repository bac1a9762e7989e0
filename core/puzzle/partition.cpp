#include "puzzle/partition.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace lens {

std::vector<Border> borders_of(int size) {
  std::vector<Border> borders;
  for (int cell = 0; cell < size * size; ++cell) {
    if (cell % size < size - 1) borders.push_back({cell, cell + 1});
    if (cell / size < size - 1) borders.push_back({cell, cell + size});
  }
  return borders;
}

std::vector<bool> walls_of(int size, const std::vector<int>& parts) {
  std::vector<bool> walls;
  for (const Border border : borders_of(size)) walls.push_back(parts[border.first] != parts[border.second]);
  return walls;
}

std::vector<int> join_cells(int size, const std::vector<float>& scores, const JoinTest& may_join) {
  std::vector<int> parts(size * size);
  std::iota(parts.begin(), parts.end(), 0);
  std::vector<std::vector<int>> cells = cells_by_part(parts);
  const std::vector<Border> borders = borders_of(size);
  std::vector<std::size_t> order(borders.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t border) { return scores[border]; });
  for (const std::size_t border : order) {
    const int kept = parts[borders[border].first];
    const int gone = parts[borders[border].second];
    if (kept == gone || !may_join(border, cells[kept], cells[gone])) continue;
    for (const int cell : cells[gone]) parts[cell] = kept;
    cells[kept].insert(cells[kept].end(), cells[gone].begin(), cells[gone].end());
  }
  return in_reading_order(std::move(parts));
}

std::vector<int> connected_parts(int size, const std::vector<bool>& walls) {
  return join_cells(size, std::vector<float>(walls.size()),
                    [&](std::size_t border, const auto&, const auto&) { return !walls[border]; });
}

std::vector<int> connected_parts(const Shape& shape, const std::function<bool(Border)>& is_wall) {
  std::vector<int> parts(shape.cell_count());
  std::iota(parts.begin(), parts.end(), 0);
  for (const Border border : shape.borders()) {
    if (!is_wall(border)) std::ranges::replace(parts, +parts[border.second], +parts[border.first]);
  }
  return in_reading_order(std::move(parts));
}

std::vector<int> in_reading_order(std::vector<int> parts) {
  std::map<int, int> numbers;
  for (int& part : parts)
    part = part < 0 ? Shape::kNoRegion : numbers.try_emplace(part, numbers.size()).first->second;
  return parts;
}

std::vector<std::vector<int>> cells_by_part(const std::vector<int>& parts) {
  std::vector<std::vector<int>> cells(std::ranges::max(parts) + 1);
  for (int cell = 0; cell < std::ssize(parts); ++cell) {
    if (parts[cell] >= 0) cells[parts[cell]].push_back(cell);
  }
  return cells;
}

}  // namespace lens
