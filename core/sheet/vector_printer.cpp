#include "sheet/vector_printer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lens {
namespace {

constexpr std::array<Place, 4> kOutward = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

// From a cell's middle, by so much `outward` and so much `along`.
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

void VectorPrinter::print_grid(const Marks& marks) {
  cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  for (const Depth depth : {Depth::kPaper, Depth::kUnderLines, Depth::kOverLines}) {
    if (depth == Depth::kOverLines) draw_lines();
    for (const Mark& mark : marks) {
      if (depth_of(mark, layout_.shape) == depth) std::visit([this](const auto& each) { draw(each); }, mark);
    }
  }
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

void VectorPrinter::draw(const mark::Stroke& stroke) {
  if (stroke.spots.size() < 2) return;
  for (const Spot spot : stroke.spots) cairo_line_to(cairo_, spot.x, spot.y);
  if (stroke.has_arrowhead) {
    constexpr float kBarb = 0.23F;
    const Spot tip = stroke.spots.back();
    const Spot before = stroke.spots[stroke.spots.size() - 2];
    for (const float turn : {-0.78F, 0.78F}) {
      const float angle = std::atan2(before.y - tip.y, before.x - tip.x) + turn;
      add_segment(cairo_, tip, {tip.x + kBarb * std::cos(angle), tip.y + kBarb * std::sin(angle)});
    }
  }
  stroke_path(stroke.colour, stroke.width);
}

void VectorPrinter::draw(const mark::Disc& disc) {
  draw(mark::Box{disc.centre, disc.diameter, disc.diameter, disc.fill, disc.outline, disc.outline_width, 0,
                 true});
}

void VectorPrinter::draw(const mark::Box& box) {
  constexpr double kQuarterTurn = std::numbers::pi / 2;
  const double radius = box.has_round_ends ? std::min(box.width, box.height) / 2 : 0;
  cairo_save(cairo_);
  cairo_translate(cairo_, box.centre.x, box.centre.y);
  cairo_rotate(cairo_, box.degrees / 90 * kQuarterTurn);
  for (int corner = 0; corner < 4; ++corner) {
    cairo_arc(cairo_, (corner % 3 == 0 ? 1 : -1) * (box.width / 2 - radius),
              (corner < 2 ? 1 : -1) * (box.height / 2 - radius), radius, corner * kQuarterTurn,
              (corner + 1) * kQuarterTurn);
  }
  cairo_close_path(cairo_);
  use(box.fill);
  cairo_fill_preserve(cairo_);
  stroke_path(box.outline, box.outline_width);
  cairo_restore(cairo_);
}

void VectorPrinter::draw(const mark::Cage& cage) {
  constexpr float kInset = 0.09F;
  const Shape& shape = layout_.shape;
  const auto holds = [&](Place place) {
    return std::ranges::count(cage.cells, shape.cell_at(place).value_or(-1)) > 0;
  };
  const float label_width =
      cage.label.empty() ? 0
                         : 0.05F + 0.18F * static_cast<float>(std::min<std::size_t>(cage.label.size(), 4));
  for (const Cell cell : cage.cells) {
    const Place place = shape.place_of(cell);
    for (const Place outward : kOutward) {
      if (holds(place + outward)) continue;
      // The outline turns in at a corner of the cage, and out where the cage goes round one.
      const auto reach = [&](Place along) {
        return !holds(place + along) ? 0.5F - kInset : holds(place + along + outward) ? 0.5F + kInset : 0.5F;
      };
      const Place along{std::abs(outward.column), std::abs(outward.row)};
      const bool meets_label = cell == cage.cells.front() && label_width > 0 && outward < Place{};
      const float start =
          meets_label ? (outward.row < 0 ? label_width : 0.3F) - 0.42F : -reach(Place{} - along);
      add_segment(cairo_, spot_beside(place, outward, 0.5F - kInset, along, start),
                  spot_beside(place, outward, 0.5F - kInset, along, reach(along)));
    }
  }
  constexpr double kDash = 0.07;
  cairo_set_dash(cairo_, &kDash, 1, 0);
  stroke_path(kBlack, mark::kHairline);
  cairo_set_dash(cairo_, nullptr, 0, 0);
  if (cage.cells.empty()) return;
  const Spot middle = middle_of(shape.place_of(cage.cells.front()));
  print_centred(cairo_, cage.label, {middle.x - 0.44F + label_width / 2, middle.y - 0.31F}, 0.28, false);
}

void VectorPrinter::draw(const mark::Shading& shading) {
  for (const Cell cell : shading.cells)
    cairo_rectangle(cairo_, layout_.shape.place_of(cell).column, layout_.shape.place_of(cell).row, 1, 1);
  use(shading.colour);
  cairo_fill(cairo_);
}

void VectorPrinter::draw(const mark::Label& label) {
  use(label.colour);
  print_centred(cairo_, label.text, label.centre, std::min(label.height, 2.0F), false);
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
