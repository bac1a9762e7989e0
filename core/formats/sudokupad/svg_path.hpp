#pragma once

#include <string_view>

#include "puzzle/marks.hpp"

namespace lens::sudokupad {

// The corners of each line in an SVG path, in its own units. Curves become short steps, and an arc its chord.
// It ends at what it cannot read.
std::vector<std::vector<Spot>> lines_of_path(std::string_view path);

}  // namespace lens::sudokupad
