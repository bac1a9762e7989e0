#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "puzzle/colour.hpp"
#include "puzzle/shape.hpp"

// What is drawn in and around a grid, whatever it means. Lengths are in cell widths.
namespace lens {

// From the grid's top left corner, so that the middle of r1c1 is (0.5, 0.5).
struct Spot {
  float x = 0;
  float y = 0;

  bool operator==(const Spot&) const = default;
};

namespace mark {

inline constexpr float kHairline = 0.025F;

struct Stroke {
  std::vector<Spot> spots;
  Colour colour;
  float width = 0;
  bool has_arrowhead = false;  // at the last spot

  bool operator==(const Stroke&) const = default;
};

struct Disc {
  Spot centre;
  float diameter = 0;
  Colour fill;
  Colour outline = kTransparent;
  float outline_width = kHairline;

  bool operator==(const Disc&) const = default;
};

// A square, a diamond, or with round ends a pill.
struct Box {
  Spot centre;
  float width = 0;
  float height = 0;
  Colour fill;
  Colour outline = kTransparent;
  float outline_width = kHairline;
  float degrees = 0;  // turned clockwise
  bool has_round_ends = false;

  bool operator==(const Box&) const = default;
};

// A dashed outline just inside some cells, with a label in the corner of the first.
struct Cage {
  std::vector<Cell> cells;  // in order
  std::string label;

  bool operator==(const Cage&) const = default;
};

struct Shading {
  std::vector<Cell> cells;  // in order
  Colour colour = kClueGrey;

  bool operator==(const Shading&) const = default;
};

struct Label {
  Spot centre;
  std::string text;  // its lines are parted by '\n'
  float height = 0;  // the em
  Colour colour;

  bool operator==(const Label&) const = default;
};

}  // namespace mark

using Mark = std::variant<mark::Stroke, mark::Disc, mark::Box, mark::Cage, mark::Shading, mark::Label>;

// Later ones are drawn over earlier ones.
using Marks = std::vector<Mark>;

// The marks of one type, each with its index.
template <typename Type>
std::vector<std::pair<int, const Type*>> marks_of_type(const Marks& marks) {
  std::vector<std::pair<int, const Type*>> found;
  for (int index = 0; index < std::ssize(marks); ++index) {
    if (const Type* mark = std::get_if<Type>(&marks[index])) found.emplace_back(index, mark);
  }
  return found;
}

// For marks from outside. Throws std::runtime_error beyond 5,000 marks and bends in all, or a label of 500
// bytes.
void require_few_marks(const Marks& marks);
void require_short_label(const std::string& text);

// When a mark is printed: before the grid's lines or after them.
enum class Depth { kPaper, kUnderLines, kOverLines };
Depth depth_of(const Mark& mark, const Shape& shape);

// How far `marks` reach beyond the grid, in cell widths.
float margin_needed(const Marks& marks, const Shape& shape);

// What a sentence would call its colour.
Colour colour_of(const Mark& mark);

bool are_near(Spot a, Spot b);

// The row and column that a spot lies in, which may be outside the grid.
Place place_at(Spot spot);
Spot middle_of(Place place);

// The mean of the cells' middles.
Spot centre_of(const Shape& shape, const std::vector<Cell>& cells);
std::vector<Spot> middles_of(const Shape& shape, const std::vector<Cell>& cells);

// The cells that meet at a spot, in order: one at a middle, two on a side and four on a corner.
std::vector<Cell> cells_meeting_at(const Shape& shape, Spot spot);

// The cells that a line visits from middle to middle, straight or diagonally. It may start and end anywhere
// inside a cell. Nothing for any other line.
std::optional<std::vector<Cell>> cells_along(const Shape& shape, const std::vector<Spot>& spots);

}  // namespace lens
