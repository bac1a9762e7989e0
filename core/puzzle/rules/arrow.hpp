#pragma once

#include "puzzle/rule.hpp"

// The parts of an arrow, for the formats that list them apart.
namespace lens {

// Its circle or pill.
std::vector<Cell> arrow_head(const Rule& arrow);
// The cells that are summed.
std::vector<Cell> arrow_line(const Rule& arrow);
// The same, after the cell of the head that they start from.
std::vector<Cell> arrow_shaft(const Rule& arrow, const Shape& shape);

}  // namespace lens
