// The colours of the cells: those that show regions, cages and extra groups, and those that only decorate.

#include "puzzle/partition.hpp"
#include "synth/sheet.hpp"

namespace lens::synth {
namespace {

void paint_cell(const Sheet& sheet, int cell, const cv::Scalar& colour) {
  if (colour != sheet.style.paper) sheet.page.shaded.push_back(cell);
  sheet.page.pixels(
      cv::Rect(sheet.at(sheet.corner(cell)), cv::Size(sheet.page.cell_px, sheet.page.cell_px))) = colour;
}

// Neighbouring parts get different pastels.
void colour_parts(const Sheet& sheet, const std::vector<std::vector<int>>& parts) {
  const std::array<cv::Scalar, 7> tints = {
      {{0, 45, 110}, {110, 10, 0}, {80, 80, 0}, {90, 5, 85}, {0, 0, 0}, {0, 90, 40}, {55, 55, 55}}};
  const float strength = sheet.dice.between(0.55F, 1);
  std::vector<int> tint_of(sheet.cell_count(), -1);
  for (const std::vector<int>& part : parts) {
    std::array<int, tints.size()> neighbours{};
    for (const Border border : borders_of(sheet.page.size)) {
      const bool touches =
          std::ranges::count(part, border.first) + std::ranges::count(part, border.second) == 1;
      if (const int tint = std::max(tint_of[border.first], tint_of[border.second]); touches && tint >= 0) {
        ++neighbours[tint];
      }
    }
    const auto tint = static_cast<int>(std::ranges::min_element(neighbours) - neighbours.begin());
    const double toward_ink = sheet.style.paper[0] > sheet.style.ink[0] ? -strength : strength;
    for (const int cell : part) {
      tint_of[cell] = tint;
      paint_cell(sheet, cell, sheet.style.paper + tints[tint] * toward_ink);
    }
  }
}

bool is_decorated(const Sheet& sheet, int cell) {
  switch (sheet.style.shading) {
    case Shading::kGivens:
      return sheet.content.givens[cell] != 0;
    case Shading::kBoxes:
      return sheet.content.layout.shape.regions()[cell] % 2 == 0;
    case Shading::kScattered:
      return sheet.dice.chance(0.25F);
    case Shading::kNone:
      break;
  }
  return false;
}

// Without drawn lines, every house that a rule adds is shaded.
std::vector<Cell> shaded_cells(const Sheet& sheet) {
  std::vector<Cell> cells;
  for (const auto& [index, shading] : marks_of_type<mark::Shading>(sheet.marks))
    cells.insert(cells.end(), shading->cells.begin(), shading->cells.end());
  const Constraints constraints = constraints_of(sheet.content.layout);
  for (const House& house : constraints.houses()) {
    if (house.type == House::Type::kExtra && !sheet.style.drawn_diagonals)
      cells.insert(cells.end(), house.cells.begin(), house.cells.end());
  }
  return cells;
}

}  // namespace

void draw_backgrounds(const Sheet& sheet) {
  const PageStyle& style = sheet.style;
  const Layout& layout = sheet.content.layout;
  std::vector<std::vector<int>> cages;
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(sheet.marks)) cages.push_back(cage->cells);
  if (style.coloured_cages && !cages.empty()) return colour_parts(sheet, cages);
  if (style.coloured_regions && layout.shape.box_rows() == 0)
    return colour_parts(sheet, cells_by_part(layout.shape.regions()));

  const std::vector<Cell> shaded = shaded_cells(sheet);
  for (const Cell cell : shaded) paint_cell(sheet, cell, style.shade);
  if (!shaded.empty()) return;
  for (int cell = 0; cell < sheet.cell_count(); ++cell) {
    if (is_decorated(sheet, cell)) paint_cell(sheet, cell, style.shade);
    if (style.givens_knocked_out && sheet.content.givens[cell] != 0) paint_cell(sheet, cell, style.ink);
  }
}

}  // namespace lens::synth
