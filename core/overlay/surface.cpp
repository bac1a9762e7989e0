#include "overlay/surface.hpp"

namespace lens {
namespace {

cv::Vec3f levels_of(Colour colour) {
  return cv::Vec3b(colour.blue, colour.green, colour.red);
}

}  // namespace

Dye Dye::ink(Colour colour, bool on_dark) {
  if (!on_dark) return {.keep = levels_of(colour) / 255};
  const cv::Vec3f levels = levels_of(colour);
  const float strongest = std::max({levels[0], levels[1], levels[2]});
  return {.add = cv::Vec3f::all(90) + levels * (165 / strongest)};
}

Dye Dye::wash(Colour colour, bool on_dark) {
  if (!on_dark) return {.keep = levels_of(colour) / 255};
  const cv::Vec3f levels = levels_of(colour);
  const float weakest = std::min({levels[0], levels[1], levels[2]});
  return {.keep = cv::Vec3f::all(0.75F),
          .add = (levels - cv::Vec3f::all(weakest)) * 0.7F + cv::Vec3f::all(16)};
}

Dye Dye::opaque(Colour colour) {
  return {.add = levels_of(colour)};
}

Colour colour_of(Pen pen) {
  constexpr std::array<Colour, 4> kByPen = {{{30, 31, 36}, {0, 112, 84}, {18, 92, 204}, {224, 31, 36}}};
  return kByPen[static_cast<std::size_t>(pen)];
}

int tile_px_for(const Surface& surface, float share) {
  return std::clamp(cvRound(surface.mesh.cell_px() * 1.1F * share), 12, 256);
}

std::vector<std::string> labels_of(const Layout& layout) {
  std::vector<std::string> labels;
  for (int value = 1; value <= layout.size(); ++value) labels.push_back(label_of(value, layout.alphabet));
  return labels;
}

InkedCell inked_cell(const Surface& surface, int cell, int tile, const Dye& dye, const cv::Rect2f& part) {
  const CellPaper& paper = surface.paper_of(cell);
  const cv::Matx33d frame_from_cell =
      quad_from_unit(surface.mesh.cell_quad(surface.layout.shape.square_of(cell)));
  const auto at = [&](float x, float y) { return project(frame_from_cell, {x, y}); };
  const cv::Point2f end = part.br();
  return {.quad = {at(part.x, part.y), at(end.x, part.y), at(end.x, end.y), at(part.x, end.y)},
          .tile = tile,
          .keep = dye.keep,
          .add = dye.add,
          .paper = paper.colour,
          .tint_tolerance = paper.intruded            ? 0.06F
                            : paper.printed_spots > 0 ? 10
                                                      : 0.25F,
          .darkest_share = paper.intruded ? 0.45F : 0.1F};
}

InkedCell over_writing(InkedCell cell) {
  cell.tint_tolerance = 10;
  cell.darkest_share = 0.001F;
  return cell;
}

cv::Point2f on_page(const Layout& layout, int cell, cv::Point2f place) {
  const auto [row, column] = layout.shape.place_of(cell);
  return cv::Point2f(cv::Point(column, row)) + place;
}

InkedCell slanted(InkedCell cell) {
  constexpr float kSlant = 0.11F;
  const cv::Point2f shift = (cell.quad[1] - cell.quad[0]) * kSlant;
  cell.quad = {cell.quad[0] + shift, cell.quad[1] + shift, cell.quad[2] - shift, cell.quad[3] - shift};
  return cell;
}

}  // namespace lens
