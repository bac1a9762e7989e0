#include "overlay/solution_layer.hpp"

#include "overlay/digit_atlas.hpp"

namespace lens {
namespace {

// BGR shares of the light that the ink lets through, or on a dark screen gives off.
const cv::Vec3f kBlueInk(0.80F, 0.36F, 0.07F);
const cv::Vec3f kRedInk(0.14F, 0.12F, 0.88F);
const cv::Vec3f kBlueLight(1.0F, 0.80F, 0.36F);
const cv::Vec3f kRedLight(0.45F, 0.45F, 1.0F);

// The print's own softness, and whatever has widened the grid's lines since it was measured.
cv::Point2f blur_of(const GridView& grid) {
  const auto sigma = [&](float width, float width_then) {
    constexpr float kVariancePerSquaredWidth = 0.11F;  // between a streak's and a defocus's
    constexpr float kNoise = 0.0003F;
    const float added =
        std::max(0.0F, kVariancePerSquaredWidth * (width * width - width_then * width_then) - kNoise);
    return std::hypot(grid.reading->print.softness, std::sqrt(added));
  };
  const cv::Point2f widths = grid.lines.line_widths();
  return {sigma(widths.x, grid.reading->print_line_widths.x),
          sigma(widths.y, grid.reading->print_line_widths.y)};
}

InkedCell inked_cell(const GridView& grid, const GridMesh& shown, int cell, bool corrects_an_entry) {
  const CellPaper& paper = grid.paper[cell];
  InkedCell inked{.quad = shown.cell_quad(cell),
                  .tile = grid.reading->verdict.solution[cell] - 1,
                  .paper = paper.colour,
                  .tint_tolerance = paper.intruded ? 0.06F : 0.25F,
                  .darkest_share = paper.intruded ? 0.45F : 0.1F};
  if (grid.reading->light_ink) {
    inked.add = (corrects_an_entry ? kRedLight : kBlueLight) * 255;
  } else {
    inked.keep = corrects_an_entry ? kRedInk : kBlueInk;
  }
  return inked;
}

void ring_cell(const GridMesh& mesh, int cell, DrawList& list) {
  constexpr int kSegments = 28;
  Polyline ring{.colour = {230, 50, 50}, .width = 0.06F * mesh.cell_px(), .closed = true};
  const cv::Matx33d frame_from_cell = quad_from_unit(mesh.cell_quad(cell));
  for (int i = 0; i < kSegments; ++i) {
    const double angle = 2 * CV_PI * i / kSegments;
    ring.points.push_back(
        project(frame_from_cell, cv::Point2d(0.5 + 0.44 * std::cos(angle), 0.5 + 0.44 * std::sin(angle))));
  }
  list.shapes.emplace_back(std::move(ring));
}

}  // namespace

void add_solution(const GridView& grid, const GridMesh& shown, DrawList& list) {
  if (!grid.reading) return;
  const PageReading& reading = *grid.reading;
  for (const int cell : reading.verdict.conflicts) ring_cell(shown, cell, list);
  if (!reading.solved() || grid.paper.empty()) return;

  const int tile_px = std::clamp(cvRound(shown.cell_px() * 1.1F), 16, 256);
  Ink ink{.atlas = render_digit_atlas(reading.print, blur_of(grid), tile_px), .opacity = grid.opacity};
  for (int cell = 0; cell < std::ssize(reading.cells); ++cell) {
    const int entry = reading.entries[cell];
    // A given that the user typed into a cell that looks empty is not on the page.
    const bool is_printed =
        reading.verdict.givens[cell] != 0 &&
        (!reading.corrections.givens.contains(cell) || std::ranges::binary_search(reading.inked, cell));
    if (is_printed || entry == reading.verdict.solution[cell]) continue;
    ink.cells.push_back(inked_cell(grid, shown, cell, entry != 0));
  }
  list.inks.push_back(std::move(ink));
}

}  // namespace lens
