#include "formats/sudokumaker/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formats/css_colour.hpp"
#include "formats/link_fog.hpp"
#include "formats/sudokumaker/places.hpp"

namespace lens::sudokumaker {
namespace {

void add_symbol(const Json& look, Spot centre, Marks& marks) {
  const std::string type = text_field(look, "type");
  const Colour fill = read_css_colour(text_field(look, "fill"), kTransparent);
  const Colour outline = read_css_colour(text_field(look, "stroke"), kTransparent);
  const float outline_width = length_field(look, "strokeWidth", mark::kHairline);
  const float degrees = length_field(look, "angle", 0);
  const float width = length_field(look, "width", 2 * length_field(look, "rx", 0));
  const float height = length_field(look, "height", 2 * length_field(look, "ry", 0));
  if (type == "text") {
    marks.emplace_back(
        mark::Label{centre, text_or_number_field(look, "text"), length_field(look, "size", 0.3F), fill});
  } else if (type == "arrow") {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    const float reach = length_field(look, "length", 0.5F) / 2;
    const Spot way{reach * std::cos(radians), reach * std::sin(radians)};
    marks.emplace_back(
        mark::Stroke{{{centre.x - way.x, centre.y - way.y}, {centre.x + way.x, centre.y + way.y}},
                     outline,
                     outline_width,
                     true});
  } else if (type == "ellipse" && width == height) {
    marks.emplace_back(mark::Disc{centre, width, fill, outline, outline_width});
  } else {
    marks.emplace_back(
        mark::Box{centre, width, height, fill, outline, outline_width, degrees, type == "ellipse"});
  }
}

// A symbol is its place and the index of its look, or in older links an object with both.
void add_symbols(const Json& constraint, Marks& marks) {
  const Json& looks = array_field(constraint, "params");
  for (const Json& symbol : array_field(constraint, "symbols")) {
    if (symbol.contains("position") && symbol.contains("params")) {
      const Json& place = symbol["position"];
      add_symbol(symbol["params"], {length_field(place, "x", 0), length_field(place, "y", 0)}, marks);
      continue;
    }
    const bool is_sound =
        symbol.is_array() && symbol.size() >= 2 && symbol[0].is_number() && symbol[1].is_number();
    const int look =
        is_sound && symbol.size() > 2 && !symbol[2].is_null() ? small_number(symbol[2], "symbols") : 0;
    if (!is_sound || look >= std::ssize(looks)) throw std::runtime_error("a symbol has no place or no look");
    add_symbol(looks[look], {bounded_length(symbol[0]), bounded_length(symbol[1])}, marks);
  }
}

}  // namespace

void add_drawing(const Json& constraint, StatedPuzzle& stated) {
  const Shape& shape = stated.puzzle.layout.shape;
  Marks& marks = stated.drawing;
  const Json style = constraint.value("style", Json());
  const Colour colour = read_css_colour(text_field(style, "color"), kClueGrey);
  for (const Json& line : array_field(constraint, "lines")) {
    mark::Stroke stroke{{}, colour, length_field(style, "thickness", 0.15F)};
    for (const Json& point : line)
      stroke.spots.push_back(point.is_object()
                                 ? Spot{length_field(point, "x", 0), length_field(point, "y", 0)}
                                 : centre_of(shape, cells_of(Json::array({point}), shape)));
    if (stroke.spots.size() > 1) marks.emplace_back(std::move(stroke));
  }
  for (const Json& item : array_field(constraint, "cages")) {
    mark::Cage cage{cells_of(array_field(item, "cells"), shape), text_or_number_field(item, "value")};
    std::ranges::sort(cage.cells);
    if (is_fog_label(cage.label)) {
      light_cage(cage.label, cage.cells, shape, stated.fog);
    } else if (!cage.cells.empty()) {
      marks.emplace_back(std::move(cage));
    }
  }
  for (const Cell cell : cells_of(array_field(constraint, "cells"), shape))
    marks.emplace_back(mark::Box{centre_of(shape, {cell}), 1, 1, colour});
  for (const Json& clue : array_field(constraint, "clues"))
    marks.emplace_back(mark::Label{spot_of(clue, shape), text_or_number_field(clue, "value"), 0.4F, kBlack});
  add_symbols(constraint, marks);
}

}  // namespace lens::sudokumaker
