#include "formats/linked_play.hpp"
#include "formats/sudokupad/drawing.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

Json cell_json(Cell cell, const Board& givens, const Play& play) {
  Json json = Json::object();
  if (givens[cell] != 0) json["value"] = givens[cell];
  if (!play.entries.empty() && play.entries[cell] != 0) json["entry"] = play.entries[cell];
  for (const auto& notes :
       {std::pair("centremarks", &play.centre_notes), std::pair("pencilMarks", &play.corner_notes)}) {
    if (!notes.second->empty())
      for_each_value((*notes.second)[cell], [&](int value) { json[notes.first].push_back(value); });
  }
  return json;
}

}  // namespace

Json sudokupad_json(const Puzzle& puzzle, const Heading& heading, const Play& players_work) {
  const Play play = with_entries_as_marks(players_work);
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
      json["cells"][row].push_back(cell ? cell_json(*cell, puzzle.givens, play) : Json::object());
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
