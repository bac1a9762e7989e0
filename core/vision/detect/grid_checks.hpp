#pragma once

#include "vision/detect/lattice.hpp"
#include "vision/lines/mesh_fit.hpp"

// The tests that tell a sudoku from other lattices.
namespace lens {

constexpr int kUsualSize = 9;
constexpr int kUsualBox = 3;

// A line beyond the frame's edge is less likely than one that is seen, but likelier than a missing one.
float line_support(const FittedMesh& grid);

// Whether the outermost row or column in view lacks the lines between its cells: the grid is smaller.
bool has_empty_rim(const FittedMesh& grid);

// Whether there is much more detail down the middle of the cells than along the thin lines between them.
bool digits_sit_in_cells(Pyramid& pyramid, const GridMesh& mesh);

// Whether most cells have a line through them: the seed was two or three cells that ran together.
bool cells_hold_lines(Pyramid& pyramid, const Lattice& lattice, LineTone tone);

// The share of the sides in view that are seen, on the axis where it is lower.
float share_seen(const FittedMesh& grid);

// Whether the lines go on past an edge of the grid, as on graph paper or in a larger puzzle.
bool runs_on(Pyramid& pyramid, const GridMesh& mesh, LineTone tone);

}  // namespace lens
