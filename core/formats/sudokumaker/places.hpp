#pragma once

#include "formats/json.hpp"
#include "puzzle/marks.hpp"

// How Sudoku Maker numbers the places of a grid. Each throws std::runtime_error for one that it does not
// have.
namespace lens::sudokumaker {

int number_field(const Json& object, const char* key);
std::vector<Cell> cells_of(const Json& numbers, const Shape& shape);

// Of a clue's `edge`, `corner` or `outerCell`.
Spot spot_of(const Json& clue, const Shape& shape);

}  // namespace lens::sudokumaker
