#pragma once

#include <vector>

// A grid cut into parts, such as regions or cages, and the walls between them.
namespace lens {

// Two cells that share a side.
struct Border {
  int first = 0;
  int second = 0;
};

// Every border of a grid, the first cell being the left or upper one. Lists of walls are in this order.
std::vector<Border> borders_of(int size);

// For each border, whether it lies between two of `parts`, which holds a number per cell.
std::vector<bool> walls_of(int size, const std::vector<int>& parts);

// The areas that `walls` enclose, numbered from 0 in reading order.
std::vector<int> connected_parts(int size, const std::vector<bool>& walls);

// The cells of each part. `parts` are numbered from 0.
std::vector<std::vector<int>> cells_by_part(const std::vector<int>& parts);

}  // namespace lens
