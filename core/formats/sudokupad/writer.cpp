#include "formats/grid_json.hpp"
#include "formats/link_fog.hpp"
#include "formats/linked_play.hpp"
#include "formats/sudokupad/drawing.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "puzzle/partition.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

Json cell_json(Cell cell, const Puzzle& puzzle, const Play& play) {
  const int shift = 1 - puzzle.layout.lowest_digit();
  Json json = Json::object();
  if (puzzle.givens[cell] != 0) json["value"] = puzzle.givens[cell] - shift;
  if (!play.entries.empty() && play.entries[cell] != 0) json["entry"] = play.entries[cell] - shift;
  for (const auto& notes :
       {std::pair("centremarks", &play.centre_notes), std::pair("pencilMarks", &play.corner_notes)}) {
    if (!notes.second->empty())
      for_each_value((*notes.second)[cell], [&](int value) { json[notes.first].push_back(value - shift); });
  }
  return json;
}

Json metadata_json(const StatedPuzzle& stated) {
  const Layout& layout = stated.puzzle.layout;
  const auto& [title, author, rules_text] = stated.heading;
  Json json = {{"rules", rules_text.empty() && stated.names_rules ? rules_text_of(layout) : rules_text}};
  if (!title.empty()) json["title"] = title;
  if (!author.empty()) json["author"] = author;
  if (!stated.setters_solution.empty() && layout.lowest_digit() + layout.size() <= 10) {
    Board with_gaps;
    for (const Place place : places_within(layout.shape.span())) {
      const std::optional<Cell> cell = layout.shape.cell_at(place);
      with_gaps.push_back(cell ? stated.setters_solution[*cell] : 0);
    }
    json["solution"] = to_text(with_gaps, layout.alphabet);
  }
  add_layout_json(layout, json[sudokupad::kOwnField]);
  json[sudokupad::kOwnField]["names_rules"] = stated.names_rules;
  return json;
}

}  // namespace

Json sudokupad_json(const StatedPuzzle& stated) {
  const Play play = with_entries_as_marks(stated.play);
  const Layout& layout = stated.puzzle.layout;
  const Shape& shape = layout.shape;
  Json json = {{"metadata", metadata_json(stated)}, {"regions", Json::array()}};
  Marks marks = draw_rules(layout);
  for (int row = 0; row < shape.span().row; ++row) {
    for (int column = 0; column < shape.span().column; ++column) {
      const std::optional<Cell> cell = shape.cell_at({row, column});
      json["cells"][row].push_back(cell ? cell_json(*cell, stated.puzzle, play) : Json::object());
      // The format's grid has no gaps, so they are painted over.
      if (!cell) marks.emplace_back(mark::Box{middle_of({row, column}), 1.02F, 1.02F, kWhite});
    }
  }
  for (const std::vector<Cell>& region : cells_by_part(shape.regions())) {
    Json& places = json["regions"].emplace_back();
    for (const Cell cell : region) places.push_back(sudokupad::place_json(shape.place_of(cell)));
  }
  sudokupad::add_drawing(marks, shape, true, json);
  sudokupad::add_drawing(stated.drawing, shape, false, json);
  if (!stated.fog) return json;
  json["foglight"] = Json::array();
  for (const Cell cell : stated.fog->lit)
    json["foglight"].push_back(sudokupad::place_json(shape.place_of(cell)));
  add_lamps(*stated.fog, shape, json);
  return json;
}

}  // namespace lens
