#pragma once

#include "read/drawing/choices.hpp"
#include "read/drawing/drawn_clues.hpp"
#include "read/marks/rule_clues.hpp"

// From what the networks saw to marks with odds. Each function adds its choices to the list.
namespace lens {

constexpr float kSmallestBulb = 0.46F;  // in cells; a smaller disc is a spot on a line

// The colour of the thermometer that starts in each cell with a bulb.
using Bulbs = std::map<Cell, Colour>;

// Diagonals, thermometers, arrows and other lines, without the figures at their ends.
Bulbs read_lines(const MarkMap& map, const DrawingOptions& options, std::vector<MarkChoice>& choices);

// Circles, squares, diamonds and pills in cells, and anything else that is drawn there.
void read_figures(const MarkMap& map, const Bulbs& bulbs, const DrawingOptions& options,
                  std::vector<MarkChoice>& choices);

// Shaded cells, with the chevrons of fortresses.
void read_shading(const MarkMap& map, const Shape& shape, const DrawingOptions& options,
                  std::vector<MarkChoice>& choices);

void read_border_signs(const DrawnClues& clues, const DrawingOptions& options,
                       std::vector<MarkChoice>& choices);
void read_corner_circles(const DrawnClues& clues, const DrawingOptions& options,
                         std::vector<MarkChoice>& choices);
void read_outside_numbers(const DrawnClues& clues, const DrawingOptions& options,
                          std::vector<MarkChoice>& choices);

// The close network's sums in `cells` count too, where it has read any.
void read_outlined_cages(const DrawnClues& clues, const RuleClues& cells, const DrawingOptions& options,
                         std::vector<MarkChoice>& choices);

}  // namespace lens
