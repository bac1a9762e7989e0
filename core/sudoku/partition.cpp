#include "sudoku/partition.hpp"

#include <algorithm>
#include <numeric>

#include "sudoku/rules.hpp"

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

std::vector<int> connected_parts(int size, const std::vector<bool>& walls) {
  std::vector<int> parts(size * size);
  std::iota(parts.begin(), parts.end(), 0);
  const auto root = [&](int cell) {
    while (parts[cell] != cell) cell = parts[cell];
    return cell;
  };
  const std::vector<Border> borders = borders_of(size);
  for (std::size_t index = 0; index < borders.size(); ++index) {
    if (!walls[index]) parts[root(borders[index].second)] = root(borders[index].first);
  }
  for (int& part : parts) part = root(part);
  return in_reading_order(std::move(parts));
}

std::vector<std::vector<int>> cells_by_part(const std::vector<int>& parts) {
  std::vector<std::vector<int>> cells(std::ranges::max(parts) + 1);
  for (int cell = 0; cell < std::ssize(parts); ++cell) cells[parts[cell]].push_back(cell);
  return cells;
}

}  // namespace lens
