#include "sheet/vector_printer.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace lens {
namespace {

constexpr std::array<Place, 4> kOutward = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

// From a cell's middle, `out` cells in the direction `outward` and `aside` cells in the direction `along`.
Spot spot_beside(Place place, Place outward, float out, Place along, float aside) {
  const Spot middle = middle_of(place);
  return {middle.x + out * static_cast<float>(outward.column) + aside * static_cast<float>(along.column),
          middle.y + out * static_cast<float>(outward.row) + aside * static_cast<float>(along.row)};
}

void add_segment(cairo_t* cairo, Spot from, Spot to) {
  cairo_move_to(cairo, from.x, from.y);
  cairo_line_to(cairo, to.x, to.y);
}

}  // namespace

void VectorPrinter::print_grid(const Marks& marks, const std::vector<Cell>& fogged) {
  cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  for (const Depth depth : {Depth::kPaper, Depth::kUnderLines, Depth::kOverLines}) {
    if (depth == Depth::kOverLines) draw_lines();
    for (const Mark& mark : marks) {
      if (depth_of(mark, layout_.shape) != depth) continue;
      for (const Primitive& part : primitives_of(mark, layout_.shape)) print(part);
    }
  }
  for (const Primitive& part : fog_over(fogged, layout_.shape)) print(part);
}

void VectorPrinter::print(const Primitive& part) {
  std::visit([this](const auto& each) { draw(each); }, part);
}

void VectorPrinter::print_digits(const Board& board, Colour colour, bool is_bold) {
  use(colour);
  const bool is_small = layout_.labels_corners() || layout_.alphabet == Alphabet::kNumbers;
  for (Cell cell = 0; cell < std::ssize(board); ++cell) {
    Spot centre = middle_of(layout_.shape.place_of(cell));
    if (layout_.labels_corners()) centre.y += 0.08F;
    if (board[cell] != 0)
      print_centred(cairo_, label_of(board[cell], layout_.alphabet), centre, is_small ? 0.58 : 0.7, is_bold);
  }
}

void VectorPrinter::draw_lines() {
  const Shape& shape = layout_.shape;
  for (const bool heavy : {false, true}) {
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const Place place = shape.place_of(cell);
      for (const Place outward : kOutward) {
        const std::optional<Cell> other = shape.cell_at(place + outward);
        if (other > cell || heavy != (!other || shape.regions()[*other] != shape.regions()[cell])) continue;
        const Place along{outward.column, outward.row};
        add_segment(cairo_, spot_beside(place, outward, 0.5F, along, -0.5F),
                    spot_beside(place, outward, 0.5F, along, 0.5F));
      }
    }
    stroke_path(kBlack, heavy ? 0.07 : 0.018);
  }
}

void VectorPrinter::draw(const primitive::Line& line) {
  for (const Spot spot : line.spots) cairo_line_to(cairo_, spot.x, spot.y);
  stroke_path(line.colour, line.width);
}

void VectorPrinter::draw(const primitive::Figure& figure) {
  const std::vector<Spot>& corners = figure.corners;
  // The angle of the outward normal of the side that starts at a corner.
  const auto outward = [&](std::size_t corner) {
    const Spot from = corners[corner % corners.size()];
    const Spot to = corners[(corner + 1) % corners.size()];
    return std::atan2(from.x - to.x, to.y - from.y);
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double start = outward(i + corners.size() - 1);
    cairo_arc(cairo_, corners[i].x, corners[i].y, figure.radius, start,
              corners.size() == 1 ? start + 2 * std::numbers::pi : outward(i));
  }
  cairo_close_path(cairo_);
  if (figure.rim_width) return stroke_path(figure.colour, *figure.rim_width);
  use(figure.colour);
  cairo_fill(cairo_);
}

void VectorPrinter::draw(const primitive::Tint& tint) {
  for (const auto& [from, to] : tint.areas)
    cairo_rectangle(cairo_, from.x, from.y, to.x - from.x, to.y - from.y);
  use(tint.colour);
  cairo_fill(cairo_);
}

void VectorPrinter::draw(const primitive::Dashes& dashes) {
  draw(primitive::Tint{dashes.areas, kBlack});
}

void VectorPrinter::draw(const primitive::Text& text) {
  use(text.colour);
  print_centred(cairo_, text.text, text.centre, text.em, false);
}

void VectorPrinter::use(Colour colour) {
  cairo_set_source_rgba(cairo_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                        colour.alpha / 255.0);
}

void VectorPrinter::stroke_path(Colour colour, double width) {
  use(colour);
  cairo_set_line_width(cairo_, width);
  cairo_stroke(cairo_);
}

}  // namespace lens
