#pragma once

#include "read/network.hpp"
#include "vision/cells/cell_colours.hpp"

namespace lens {

struct CellLook {
  ContentOdds odds{};
  CellColours colours;
  cv::Mat crop;
};

// Nobody writes by hand in a cell that an app has filled with a strong colour, however odd its digit looks on
// it. These are the cells of `colours` that are filled so; none unless the picture is a screenshot.
std::vector<int> highlighted_cells(const std::vector<CellColours>& colours);

// An app sets the player's digits in type too, but in another colour or weight than the givens, or on
// another ground. Each result is a set of printed cells that stands apart in one of those ways, the most
// telling first. Whether the rest are a puzzle is for the solver to say.
std::vector<std::vector<int>> guess_app_entries(const std::vector<CellLook>& cells, bool has_cages);

}  // namespace lens
