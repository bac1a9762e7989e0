#include <fmt/format.h>

#include <algorithm>

#include "formats/css_colour.hpp"
#include "formats/digit_range.hpp"
#include "formats/drawn_grid.hpp"
#include "formats/grid_json.hpp"
#include "formats/link_fog.hpp"
#include "formats/link_notes.hpp"
#include "formats/linked_play.hpp"
#include "formats/sudokupad/drawing.hpp"
#include "formats/sudokupad/grid.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace sudokupad {
namespace {

// None of the others bears on the solution.
constexpr std::string_view kKnownKeys[] = {
    "cells",    "regions",  "cages",  "lines",    "arrows",   "underlays", "overlays",      "global",
    "metadata", "metaData", "id",     "cellSize", "title",    "author",    "rules",         "solution",
    "source",   "settings", "videos", "duration", "foglight", "fogofwar",  "triggereffect", "foglink"};

void add_global(const std::string& name, StatedPuzzle& stated) {
  const RuleKind* kind = kind_named(name == "disjointgroups" ? "disjoint" : lower_case(name));
  Layout& layout = stated.puzzle.layout;
  if (kind == nullptr || kind->when_named().empty()) {
    stated.unknown_keys.push_back(name);
  } else if (!layout.has(*kind)) {
    layout.add(kind->when_named());
  }
}

std::string label_of(const Json& cage) {
  return text_or_number_field(cage, cage.contains("value") ? "value" : "sum");
}

// Those at the top, in the metadata and in the labels of cages.
std::vector<std::pair<std::string, Json>> notes_of(const Json& json) {
  std::vector<std::pair<std::string, Json>> notes;
  for (const char* key : {"title", "author", "rules", "ruleset", "solution", "foglight", "antiknight",
                          "antiking", "nonconsecutive"}) {
    if (json.contains(key)) notes.emplace_back(key, json[key]);
  }
  for (const char* name : {"metadata", "metaData"}) {
    if (!json.contains(name)) continue;
    for (const auto& [key, value] : json[name].items()) notes.emplace_back(key, value);
  }
  for (const Json& cage : array_field(json, "cages")) {
    if (const std::optional<LinkNote> note = note_in(label_of(cage)))
      notes.emplace_back(note->key, note->text);
  }
  return notes;
}

// The words and the solution come first, since they tell which digits the grid has.
StatedPuzzle read_heading_and_solution(const Json& json, const std::optional<Layout>& own, const Grid& grid) {
  StatedPuzzle stated;
  std::vector<std::string> solution;
  for (const auto& [key, value] : notes_of(json)) {
    if (key == "solution" && solution.empty())
      solution = solution_symbols(value, grid.shape, grid.extent, grid.origin);
    for (const Json& text : value) {
      if (text.is_string()) add_to_heading({key, text}, stated.heading);
    }
  }
  stated.puzzle.layout = own ? *own : with_its_digits(grid.shape, stated.heading.rules_text, solution);
  stated.setters_solution = read_setters_solution(solution, stated.puzzle.layout);
  return stated;
}

void read_note(const std::string& key, const Json& value, const Grid& grid, StatedPuzzle& stated) {
  if (key == "foglight" && value.is_string())
    light(cells_listed(value.get<std::string>(), grid.shape, grid.origin), stated.fog);
  if ((key == "antiknight" || key == "antiking" || key == "nonconsecutive") &&
      (value == true || value == "true"))
    add_global(key, stated);
}

// One that is not drawn tells SudokuPad's checker of cells that must differ. Most are rows, columns or
// diagonals.
void read_hidden_cage(const Json& item, std::vector<Cell> cells, StatedPuzzle& stated) {
  Layout& layout = stated.puzzle.layout;
  if (!item.contains("unique") || item["unique"] != true ||
      std::ranges::count(layout.shape.houses(), cells, &House::cells) > 0)
    return;
  if (text_field(item, "type") == "disjoint") return add_global("disjoint", stated);
  for (const Rule& diagonal : kinds::diagonal().when_named()) {
    if (fault_of(diagonal, layout.shape).empty() &&
        constraints_of({layout.shape, {diagonal}}).houses().back().cells == cells)
      return layout.add({diagonal});
  }
  const Rule region{.kind = &kinds::extraregion(), .cells = std::move(cells)};
  if (std::ssize(region.cells) == layout.size()) layout.add({region});
}

void read_cage(const Json& item, const Grid& grid, StatedPuzzle& stated) {
  const std::string label = label_of(item);
  if (note_in(label)) return;
  if (is_fog_label(label))
    return light_cage(label, grid.cells_inside(array_field(item, "cells")), grid.shape, stated.fog);
  std::optional<std::vector<Cell>> cells = grid.cells_of(array_field(item, "cells"));
  if (!cells || cells->empty()) return;
  const std::string style = lower_case(text_field(item, "style"));
  const RuleKind& indexer = kinds::indexer();
  for (int form = 0; form < std::ssize(indexer.info.forms); ++form) {
    if (style != fmt::format("fp{}indexer", indexer.info.forms[form])) continue;
    for (const Cell cell : *cells) stated.puzzle.layout.add({{&indexer, form, {}, {cell}}});
    return;
  }
  if ((item.contains("hidden") && item["hidden"] == true) ||
      (item.contains("style") && (style.empty() || style == "hidden")))
    return read_hidden_cage(item, std::move(*cells), stated);
  if (read_css_colour(text_field(item, "outlineC"), kBlack).alpha != 0) {
    stated.drawing.emplace_back(mark::Cage{std::move(*cells), label});
  } else if (!label.empty()) {
    // Without an outline it is a setter's way to put a small number in a cell's corner.
    const Spot middle = middle_of(grid.shape.place_of(cells->front()));
    stated.drawing.emplace_back(mark::Label{{middle.x - 0.35F, middle.y - 0.35F}, label, 0.25F, kBlack});
  }
}

ValueSet read_notes(const Json& cell, const char* key, const Layout& layout) {
  ValueSet notes = 0;
  for (const Json& note : array_field(cell, key)) {
    const int value = value_labelled(note.is_string() ? note.get<std::string>() : note.dump(), layout);
    if (value != 0) notes |= just(value);
  }
  return notes;
}

// A value that is no digit of the grid, or is in the margin, is only drawn.
void read_cell(const Json& item, Place place, StatedPuzzle& stated) {
  const std::optional<Cell> cell = stated.puzzle.layout.shape.cell_at(place);
  const std::string text = text_or_number_field(item, "value");
  const int value = value_labelled(text, stated.puzzle.layout);
  if (cell && value != 0) {
    (item.contains("given") && item["given"] == false ? stated.play.entries : stated.puzzle.givens)[*cell] =
        value;
  } else if (text.find_first_not_of(' ') != std::string::npos) {
    stated.drawing.emplace_back(mark::Label{middle_of(place), text, 0.6F, kBlack});
    if (cell) stated.unknown_keys.push_back(fmt::format("the given {:.10}", text));
  }
  if (!cell) return;
  if (const int entry = value_labelled(text_or_number_field(item, "entry"), stated.puzzle.layout))
    stated.play.entries[*cell] = entry;
  stated.play.centre_notes[*cell] = read_notes(item, "centremarks", stated.puzzle.layout);
  stated.play.corner_notes[*cell] = read_notes(item, "pencilMarks", stated.puzzle.layout);
}

void read_cells(const Json& rows, Place origin, StatedPuzzle& stated) {
  const int count = stated.puzzle.layout.cell_count();
  stated.puzzle.givens = stated.play.entries = Board(count);
  stated.play.centre_notes = stated.play.corner_notes = std::vector<ValueSet>(count);
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (!rows[row].is_array()) throw std::runtime_error("`cells` must hold rows");
    for (int column = 0; column < std::ssize(rows[row]); ++column)
      read_cell(rows[row][column], Place{row, column} - origin, stated);
  }
  drop_marks_of_entries(stated.play);
}

void read_fog(const Json& json, const Grid& grid, StatedPuzzle& stated) {
  for (const auto& [key, label] : {std::pair("foglight", "foglight"), {"fogofwar", "fow"}}) {
    if (json.contains(key) && json[key].is_array())
      light_cage(label, grid.cells_inside(json[key]), grid.shape, stated.fog);
  }
  read_lamps(json, grid.shape, grid.origin, stated.fog);
}

// Only if it still fits the grid, as someone may have edited the rest. The format cannot tell other shapes.
std::optional<Layout> own_layout(const Json& json, const Grid& grid) {
  if (!json.contains("metadata") || !json["metadata"].contains(kOwnField)) return std::nullopt;
  Layout layout = read_layout_json(json["metadata"][kOwnField]);
  const bool fits =
      layout.shape.is_one_grid() ? layout.shape == grid.shape : layout.shape.span() == grid.extent;
  return fits ? std::optional(std::move(layout)) : std::nullopt;
}

}  // namespace
}  // namespace sudokupad

bool is_sudokupad(const Json& json) {
  return json.contains("cells") && json["cells"].is_array() && !json["cells"].empty() &&
         json["cells"][0].is_array();
}

StatedPuzzle read_sudokupad(const Json& json) {
  if (!json.is_object()) throw std::runtime_error("it holds no puzzle");
  sudokupad::Grid grid = sudokupad::read_grid(json);
  const std::optional<Layout> own = sudokupad::own_layout(json, grid);
  if (own && !own->shape.is_one_grid()) grid = {own->shape, {}, grid.extent};
  StatedPuzzle stated = sudokupad::read_heading_and_solution(json, own, grid);
  grid.shape = stated.puzzle.layout.shape;
  stated.drawing = sudokupad::read_drawing(json, grid.origin, own.has_value());
  stated.names_rules = own && json["metadata"][sudokupad::kOwnField].value("names_rules", Json()) == true;
  for (const auto& [key, value] : sudokupad::notes_of(json)) sudokupad::read_note(key, value, grid, stated);
  for (const auto& [key, value] : json.items()) {
    if (!value.empty() && value != false && std::ranges::count(sudokupad::kKnownKeys, key) == 0)
      stated.unknown_keys.push_back(key);
  }
  for (const Json& name : array_field(json, "global"))
    sudokupad::add_global(name.is_string() ? name.get<std::string>() : name.dump(), stated);
  constexpr std::size_t kMaxCages = 1000;
  if (array_field(json, "cages").size() > kMaxCages)
    throw std::runtime_error(fmt::format("it has more than {} cages", kMaxCages));
  for (const Json& item : array_field(json, "cages")) {
    if (!own || !sudokupad::is_twin(item)) sudokupad::read_cage(item, grid, stated);
  }
  // The format has numbers where a large grid may print letters.
  if (own && own->size() > 9 && own->lowest_digit() == 1) stated.puzzle.layout.alphabet = Alphabet::kNumbers;
  sudokupad::read_cells(json["cells"], grid.origin, stated);
  if (own) stated.puzzle.layout.alphabet = own->alphabet;
  sudokupad::read_fog(json, grid, stated);
  require_sound_rules(stated.puzzle.layout);
  require_few_marks(stated.drawing);
  stated.drawing = with_shading_gathered(std::move(stated.drawing), grid.shape);
  return stated;
}

}  // namespace lens
