#pragma once

#include "vision/detect/lattice.hpp"
#include "vision/lines/mesh_fit.hpp"

// The tests that tell a sudoku from other lattices.
namespace lens {

constexpr int kUsualSize = 9;
constexpr int kUsualBox = 3;

struct GridCheckOptions {
  // The quality (0..1) that a side beyond the frame's edge counts as. Higher prefers windows that leave the
  // frame to those with faint lines.
  float unseen_side_quality = 0.35F;
  // A rim is empty if less than this share of its inner sides is seen. Higher rejects more windows that
  // overhang the grid, and more grids under a thumb.
  float empty_rim_share = 0.25F;
  // Digits sit in the cells if there is this many times as much detail there as on the lines, and
  // `faintest_digits` more, in squared grey levels over the whole grid. Lower admits fainter puzzles, and
  // empty tables.
  double digit_detail_ratio = 1.6;
  double faintest_digits = 500;
  // A line through a cell lies within so many cells of its middle, and has more than this quality. Looser
  // values take the strokes of digits for one; stricter ones let pairs of cells pass for single ones.
  float inner_line_radius_cells = 0.22F;
  float inner_line_quality = 0.55F;
  // How far a line that runs on past the grid may veer, in cells. Larger takes nearby text for it.
  float run_on_radius_cells = 0.15F;
  // Lines are gaps between keys if the thin ones are this many cells wide, and go this share of the way from
  // the keys' grey to that of the ground. Lower finds closer and more blurred keys, and rejects more jigsaws
  // whose paper has been cropped off.
  float narrowest_key_gap = 0.055F;
  float key_gap_depth = 0.6F;
  ProbeOptions probe;
};

// The mean quality of the sides.
float line_support(const FittedMesh& grid, const GridCheckOptions& options);

// Whether the outermost row or column in view lacks the lines between its cells: the grid is smaller.
bool has_empty_rim(const FittedMesh& grid, const GridCheckOptions& options);

// Whether there is much more detail down the middle of the cells than along the thin lines between them.
bool digits_sit_in_cells(Pyramid& pyramid, const GridMesh& mesh, const GridCheckOptions& options);

// Whether most cells have a line through them: the seed was two or three cells that ran together.
bool cells_hold_lines(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                      const GridCheckOptions& options);

// Whether the cells are separate keys, as on a number pad: no border is drawn, and the lines are only the
// ground that shows between them.
bool cells_are_keys(Pyramid& pyramid, const FittedMesh& grid, LineTone tone, const GridCheckOptions& options);

// As regions of any shape have, and tables do not.
bool has_some_heavy_lines(const FittedMesh& grid, float heavy_ratio);

// The share of the sides in view that are seen, on the axis where it is lower.
float share_seen(const FittedMesh& grid);

// Whether the lines go on past an edge of the grid, as on graph paper or in a larger puzzle.
bool runs_on(Pyramid& pyramid, const GridMesh& mesh, LineTone tone, const GridCheckOptions& options);

}  // namespace lens
