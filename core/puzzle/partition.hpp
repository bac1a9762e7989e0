#pragma once

#include <functional>
#include <vector>

#include "puzzle/shape.hpp"

// A square grid cut into parts, such as regions or cages, and the walls between them.
namespace lens {

// Every border of a square grid. Lists of walls are in this order.
std::vector<Border> borders_of(int size);

// For each border, whether it lies between two of `parts`, which holds a number per cell.
std::vector<bool> walls_of(int size, const std::vector<int>& parts);

// The areas that `walls` enclose, numbered from 0 in reading order.
std::vector<int> connected_parts(int size, const std::vector<bool>& walls);

// The same on any shape.
std::vector<int> connected_parts(const Shape& shape, const std::function<bool(Border)>& is_wall);

// Joins single cells into parts, across the border with the lowest score first, wherever `may_join` agrees.
// It is given the border's index and the cells of the parts on its two sides.
using JoinTest = std::function<bool(std::size_t, const std::vector<int>&, const std::vector<int>&)>;
std::vector<int> join_cells(int size, const std::vector<float>& scores, const JoinTest& may_join);

// The same parts, numbered from 0 in the order of their first cells. A negative number stands for none.
std::vector<int> in_reading_order(std::vector<int> parts);

// The cells of each part. `parts` are numbered from 0, or negative for none.
std::vector<std::vector<int>> cells_by_part(const std::vector<int>& parts);

}  // namespace lens
