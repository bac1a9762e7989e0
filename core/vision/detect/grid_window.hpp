#pragma once

#include <string_view>

#include "vision/detect/grid_checks.hpp"
#include "vision/lines/line_pattern.hpp"

namespace lens {

struct GridWindowOptions {
  // At most so many windows are fitted, and none that holds this many clear cells fewer than the best. More
  // of either finds a grid whose lattice ran on into its surroundings, at the cost of a fit each.
  std::size_t max_windows = 4;
  float max_shortfall_cells = 3;
  // What regular boxes add to a window's mean quality (0..1). Higher lets them outweigh missing lines.
  float regular_boxes_merit = 0.08F;
  // How much better the window next door must be to replace one that was accepted. Lower follows noise.
  float lead_of_shifted_window = 0.03F;
  // A cell of more than this quality is clear. The rarer sizes need a quarter of their cells to be, so lower
  // tries them on blurred grids, and on body text and crosswords.
  float clear_cell_quality = 0.55F;
  // The least share of the sides that is seen: after the first fit, and after the last in a 9x9 grid with
  // boxes, in another size with boxes, and without boxes. Lower finds fainter grids, and more that are none.
  float min_seen_at_first = 0.35F;
  float min_seen_usual = 0.45F;
  float min_seen_other_size = 0.55F;
  float min_seen_without_boxes = 0.7F;
  // The same for a grid without boxes or digits, as many variants are. Lower takes tables for puzzles.
  float min_seen_when_bare = 0.8F;
  // The share of a lattice that must lie within grids that overlap.
  float min_share_in_parts = 0.94F;
  // A line that is this many times as heavy as the light ones right across belongs to a box. Lower rejects
  // more parts of larger grids, and more small jigsaws.
  float heavy_line_ratio = 1.4F;
  // The shares of a cell by which a missing border is moved inward, in turn. Each costs a fit.
  std::array<float, 2> rim_narrowings = {0.2F, 0.36F};

  // Wide, since the lattice's missing crossings are guesses.
  MeshFitOptions first_fit{.search_radius_cells = 0.25F};
  MeshFitOptions second_fit;
  // Limp, to follow a page into its gutter.
  MeshFitOptions rim_fit{.search_radius_cells = 0.25F, .stiffness = 0.05F, .relaxation = 0.2F};
  // Stiff, since only every third line is there to hold it.
  MeshFitOptions boxes_fit{.stiffness = 2};
  BoxLineOptions box_lines;
  GridCheckOptions checks;
};

// The seed was several cells that ran together, so a smaller part of it may still be one.
inline constexpr std::string_view kLinesInsideCells = "lines inside its cells";

struct GridWindow {
  GridMesh mesh;
  std::string_view rejection;    // why the lattice holds no sudoku; empty if it does
  bool has_light_lines = false;  // though it was looked for by dark ones
};

// Picks the cells of a lattice that are the sudoku, of whatever size, and confirms them by their lines. The
// lattice may lack cells, or have run on into a frame, text or the puzzle next door.
GridWindow find_grid_window(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                            const GridWindowOptions& options);

// The same for a lattice of 3x3 boxes, when the lines between cells are too faint to see. The digits have to
// confirm the cells instead.
GridWindow find_grid_in_boxes(Pyramid& pyramid, const Lattice& boxes, LineTone tone,
                              const GridWindowOptions& options);

// The same where the middle box is all that is closed, as in apps without a border.
GridWindow find_grid_around_box(Pyramid& pyramid, const Quad& box, LineTone tone,
                                const GridWindowOptions& options);

// Whether it is a small grid of keys, as on a calculator or beside an app's puzzle.
bool is_keypad(Pyramid& pyramid, const FittedMesh& grid, LineTone tone, const GridWindowOptions& options);

// `mesh`, or the one a cell beside it if the lines run on there and are clearer.
GridMesh best_placed(Pyramid& pyramid, const GridMesh& mesh, LineTone tone, const GridWindowOptions& options);

// The same as find_grid_window for 9x9 grids that share boxes, as one mesh.
GridWindow find_joined_grids(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                             const GridWindowOptions& options);

}  // namespace lens
