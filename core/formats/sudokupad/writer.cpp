#include "formats/sudokupad/drawing.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {

Json sudokupad_json(const Puzzle& puzzle, const Heading& heading) {
  const Layout& layout = puzzle.layout;
  const Shape& shape = layout.shape;
  Json json = {
      {"metadata", {{"rules", heading.rules_text.empty() ? rules_text_of(layout) : heading.rules_text}}}};
  if (!heading.title.empty()) json["metadata"]["title"] = heading.title;
  if (!heading.author.empty()) json["metadata"]["author"] = heading.author;
  Marks marks = draw_rules(layout);
  for (int row = 0; row < shape.extent(); ++row) {
    for (int column = 0; column < shape.extent(); ++column) {
      const std::optional<Cell> cell = shape.cell_at({row, column});
      const int given = cell ? puzzle.givens[*cell] : 0;
      json["cells"][row].push_back(given == 0 ? Json::object() : Json{{"value", given}});
      // The format's grid has no gaps, so they are painted over.
      if (!cell) marks.emplace_back(mark::Box{middle_of({row, column}), 1.02F, 1.02F, kWhite});
    }
  }
  for (const House& region : regions_of(shape)) {
    Json& places = json["regions"].emplace_back();
    for (const Cell cell : region.cells) places.push_back(sudokupad::place_json(shape.place_of(cell)));
  }
  sudokupad::add_drawing(marks, shape, json);
  return json;
}

}  // namespace lens
