#pragma once

#include "vision/lines/line_probe.hpp"
#include "vision/mesh.hpp"

namespace lens {

struct MeshFitOptions {
  // How far a line may be from the mesh, in cells. Beyond 0.3 the strokes of digits compete with it.
  float search_radius_cells = 0.2F;
  // Resistance to bending, against a weight of about 1 per measurement. Low follows crumples, and noise.
  float stiffness = 0.3F;
  // The share of the mesh's present bend that the stiffness acts on. 1 forgets the shape so far; near 0
  // keeps it wherever the lines are hidden.
  float relaxation = 1;
  // A side that lies this far from the fitted mesh, in cells, is taken for something other than a line.
  // Higher follows sharper creases, and stray strokes.
  float outlier_cells = 0.06F;
  // The same in the first, stiffest round, which cannot follow a bend and so has to forgive more.
  float first_outlier_cells = 0.09F;
  // A side of this quality (0..1) or less has no pull. Lower uses fainter lines, and more noise.
  float ignored_quality = 0.25F;
  // Above this mean squared quality of an axis's sides, smeared lines are not looked for. Higher follows
  // more motion blur, and probes more frames twice.
  float clear_enough = 0.36F;
  // How many times clearer the smeared lines must be to replace the sharp ones, which are more exact.
  float smeared_lead = 1.2F;
  ProbeOptions probe;
};

// A mesh with what was seen along its lines.
struct FittedMesh {
  GridMesh mesh;
  // Axis 0 holds the lines between columns, axis 1 those between rows. Quality is zero for a line that the
  // mesh did not follow.
  std::vector<SideProbe> sides;

  // The side of `cell` (0..size - 1) on `line` (0..size).
  [[nodiscard]] const SideProbe& side(int axis, int line, int cell) const {
    return sides[(axis * (mesh.size() + 1) + line) * mesh.size() + cell];
  }
  [[nodiscard]] int sides_seen_around(int cell) const;
  [[nodiscard]] int sides_seen() const;
  [[nodiscard]] int sides_in_view() const;
  // The usual width of the heavier lines between columns (x) and between rows (y), in cells.
  [[nodiscard]] cv::Point2f line_widths() const;

  [[nodiscard]] FittedMesh turned(Orientation orientation) const;
};

// Moves the mesh onto the printed lines, to a fraction of a pixel.
FittedMesh fit_to_lines(Pyramid& pyramid, const GridMesh& mesh, LineTone tone, const MeshFitOptions& options);

}  // namespace lens
