#pragma once

#include <span>

#include "coach/step.hpp"
#include "sheet/vector_printer.hpp"

namespace lens {

// What the steps so far have written into a grid.
struct Workings {
  Board board;
  std::vector<ValueSet> notes;  // none in a cell that no step has narrowed
};

// The grid with one step drawn on it, or with the digits of several plain ones. A cell is 1 wide.
void print_step_picture(cairo_t* cairo, const Puzzle& puzzle, const Marks& marks, const Workings& before,
                        std::span<const Step> steps);

}  // namespace lens
