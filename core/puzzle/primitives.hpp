#pragma once

#include <functional>

#include "puzzle/marks.hpp"

// The one description of how marks look. A painter knows these few shapes, and no kind of mark.
// Lengths are in cell widths.
namespace lens {

// An upright rectangle.
struct Area {
  Spot top_left;
  Spot bottom_right;

  bool operator==(const Area&) const = default;
};

namespace primitive {

// Through two or more spots, with round ends and joints. It gets no darker where it meets itself.
struct Line {
  std::vector<Spot> spots;
  float width = 0;
  Colour colour;
};

// All within `radius` of a convex polygon. One corner makes a disc, and two a pill.
struct Figure {
  std::vector<Spot> corners;  // clockwise
  float radius = 0;
  Colour colour;
  std::optional<float> rim_width;  // if only its edge is drawn
};

// Whole cells.
struct Tint {
  std::vector<Area> areas;
  Colour colour;
};

// The outline of a cage, in the painter's own ink.
struct Dashes {
  std::vector<Area> areas;
};

// One line that is not blank, with the middle of its ink at `centre`.
struct Text {
  std::string text;
  Spot centre;
  float em = 0;
  Colour colour;
  bool is_sum = false;  // of a cage, which some pages set in a type of its own
};

}  // namespace primitive

using Primitive =
    std::variant<primitive::Line, primitive::Figure, primitive::Tint, primitive::Dashes, primitive::Text>;

// What marks leave open, and printers do differently.
struct MarkStyle {
  float arrowhead = 0.16F;        // its length along the line
  float short_arrowhead = 0.16F;  // likewise, on an arrow that is shorter than half a cell
  float arrowhead_spread = 1;     // half of its width, over its length
  bool has_filled_arrowheads = false;
  bool has_square_ends = false;

  float cage_inset = 0.09F;
  float dash_width = mark::kHairline;
  float dash_period = 0.14F;
  float dash_duty = 0.6F;  // the inked share of a period; 1 is a solid line
  // How far into a period the next side of a cage starts. Without it, each starts with a whole dash.
  std::function<float()> next_dash_phase;

  float sum_em = 0.28F;
  Spot sum_offset{0.07F, 0.08F};  // of its top left corner from the cell's
  bool has_gap_for_sum = true;    // in the outline
  // The width and the height of a sum's ink. Without it they are estimated.
  std::function<Spot(const std::string&)> size_of_sum;

  float least_em = 0;       // smaller labels are set in this size
  float line_pitch = 0.9F;  // in ems
};

// In the order of painting. Nothing in it is wholly transparent.
std::vector<Primitive> primitives_of(const Mark& mark, const Shape& shape, const MarkStyle& style = {});

// To be painted after all marks: it hides those in `cells`, and draws their lines again.
std::vector<Primitive> fog_over(const std::vector<Cell>& cells, const Shape& shape);

// For painters of pixels: the area that holds all of its ink, and the distance from the edge of that ink,
// which is negative inside.
Area bounds_of(const primitive::Line& line);
Area bounds_of(const primitive::Figure& figure);
float distance_from(const primitive::Line& line, Spot spot);
float distance_from(const primitive::Figure& figure, Spot spot);

}  // namespace lens
