#include <fmt/format.h>

#include <algorithm>

#include "formats/drawn_grid.hpp"
#include "formats/drawn_shape.hpp"
#include "formats/fpuzzles/drawing.hpp"
#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/fpuzzles/rule_reader.hpp"
#include "formats/fpuzzles/spellings.hpp"
#include "formats/fpuzzles/tidying.hpp"
#include "formats/link_fog.hpp"
#include "formats/link_notes.hpp"
#include "formats/linked_play.hpp"

namespace lens {
namespace fpuzzles {
namespace {

bool is_empty_text(const Json& value) {
  return value.is_string() && value.get_ref<const std::string&>().empty();
}

// Beside the rules and the drawing. None of these bears on the solution.
constexpr std::string_view kPlainKeys[] = {"size",
                                           "grid",
                                           "title",
                                           "author",
                                           "ruleset",
                                           "rules",
                                           "metadata",
                                           "negative",
                                           "solution",
                                           "id",
                                           "fogofwar",
                                           "foglight",
                                           "disabledlogic",
                                           "truecandidatesoptions",
                                           "highlightConflicts",
                                           "successMessage",
                                           "triggereffect"};

std::vector<const Json*> cells_of_grid(const Json& json) {
  const Json& rows = array_field(json, "grid");
  const int size = json.contains("size") ? small_number(json["size"], "size") : static_cast<int>(rows.size());
  if (size < 1 || size > Shape::kMaxSize)
    throw std::runtime_error(fmt::format("the size must be 1 to {}, not {}", Shape::kMaxSize, size));
  std::vector<const Json*> cells;
  for (const Json& row : rows) {
    if (std::ssize(rows) != size || !row.is_array() || std::ssize(row) != size) break;
    for (const Json& cell : row) cells.push_back(&cell);
  }
  if (std::ssize(cells) != size * size)
    throw std::runtime_error(fmt::format("`grid` must have {0} rows of {0} cells", size));
  return cells;
}

Shape read_shape(const std::vector<const Json*>& cells, int size) {
  const int rows = usual_box_rows(size);
  std::vector<int> regions;
  for (int cell = 0; cell < size * size; ++cell) {
    const Json region = cells[cell]->contains("region")
                            ? (*cells[cell])["region"]
                            : Json(cell / size / rows * rows + cell % size / (size / rows));
    regions.push_back(region.is_null() ? Shape::kNoRegion : small_number(region, "region"));
  }
  return shape_with_whole_regions(size, std::move(regions));
}

ValueSet read_notes(const Json& cell, const char* key, int size) {
  ValueSet notes = 0;
  for (const Json& note : array_field(cell, key)) {
    // Players also note letters and zeros, which stand for no digit.
    if (note.is_number_integer() && note >= 1 && note <= size) notes |= just(note.get<int>());
  }
  return notes;
}

void read_digits(const std::vector<const Json*>& cells, int size, StatedPuzzle& stated) {
  for (const Json* cell : cells) {
    const bool has_value = cell->contains("value") && !(*cell)["value"].is_null() && (*cell)["value"] != 0 &&
                           !is_empty_text((*cell)["value"]);
    const int value =
        has_value ? read_values({{"value", Json::array({(*cell)["value"]})}}, "value", size)[0] : 0;
    const bool is_given = cell->contains("given") && (*cell)["given"] == true;
    stated.puzzle.givens.push_back(is_given ? value : 0);
    stated.play.entries.push_back(is_given ? 0 : value);
    stated.play.centre_notes.push_back(read_notes(*cell, "centerPencilMarks", size));
    stated.play.corner_notes.push_back(read_notes(*cell, "cornerPencilMarks", size));
  }
  drop_marks_of_entries(stated.play);
}

// SudokuPad also takes these from `metadata`, and from the labels of cages.
void read_link_notes(const Json& json, StatedPuzzle& stated) {
  const Shape& shape = stated.puzzle.layout.shape;
  const auto read = [&](const std::string& key, const Json& value) {
    if (key == "solution" && stated.setters_solution.empty())
      stated.setters_solution =
          read_setters_solution(solution_symbols(value, shape, shape.span()), stated.puzzle.layout);
    for (const Json& text : value) {
      if (text.is_string()) add_to_heading({key, text}, stated.heading);
    }
  };
  for (const char* key : {"rules", "solution"}) {
    if (json.contains(key)) read(key, json[key]);
  }
  if (json.contains("metadata")) {
    for (const auto& [key, value] : json["metadata"].items()) {
      read(key, value);
      // A flag there may switch a rule on.
      if (value == true) stated.unknown_keys.push_back(key);
    }
  }
  for (const char* key : {"cage", "killercage"}) {
    for (const Json& cage : array_field(json, key)) {
      if (const std::optional<LinkNote> note = note_in(text_or_number_field(cage, "value")))
        read(note->key, note->text);
    }
  }
}

void read_fog(const Json& json, StatedPuzzle& stated) {
  const Shape& shape = stated.puzzle.layout.shape;
  for (const auto& [key, label] : {std::pair("foglight", "foglight"), {"fogofwar", "fow"}}) {
    if (json.contains(key) && json[key].is_array())
      light_cage(label, cells_inside(json[key], shape), shape, stated.fog);
  }
  for (const Json& cage : array_field(json, "cage")) {
    const std::string label = text_or_number_field(cage, "value");
    if (is_fog_label(label))
      light_cage(label, cells_inside(array_field(cage, "cells"), shape), shape, stated.fog);
  }
  read_lamps(json, shape, {}, stated.fog);
}

std::vector<std::string> unknown_keys_of(const Json& json) {
  const auto is_spelled = [](const std::string& key, bool is_negative) {
    return std::ranges::any_of(spellings(), [&](const Spelling& each) {
      return each.key == key && (each.entry == Entry::kNegative) == is_negative;
    });
  };
  std::vector<std::string> keys;
  for (const auto& [key, value] : json.items()) {
    const bool is_unused = value.empty() || value == false || is_empty_text(value);
    if (!is_unused && !is_spelled(key, false) && !is_drawing_key(key) &&
        std::ranges::count(kPlainKeys, key) == 0)
      keys.push_back(key);
  }
  for (const Json& name : array_field(json, "negative")) {
    if (!name.is_string()) throw std::runtime_error("`negative` must hold names");
    if (name != "foglight" && !is_spelled(name, true)) keys.push_back("negative " + name.get<std::string>());
  }
  return keys;
}

}  // namespace
}  // namespace fpuzzles

bool is_fpuzzles(const Json& json) {
  return json.is_object() && json.contains("grid");
}

StatedPuzzle read_fpuzzles(const Json& written) {
  const Json whole = fpuzzles::with_usual_keys(written);
  std::vector<std::string> unknown_keys = fpuzzles::unknown_keys_of(whole);
  const Json json = fpuzzles::with_odd_clues_drawn(fpuzzles::without_margin(whole), unknown_keys);
  const std::vector<const Json*> cells = fpuzzles::cells_of_grid(json);
  const auto size = static_cast<int>(json["grid"].size());
  StatedPuzzle stated{
      .heading = {text_field(json, "title"), text_field(json, "author"), text_field(json, "ruleset")},
      .unknown_keys = std::move(unknown_keys)};
  Layout& layout = stated.puzzle.layout;
  layout.shape = fpuzzles::read_shape(cells, size);
  if (size > 9) layout.alphabet = Alphabet::kNumbers;
  fpuzzles::read_digits(cells, size, stated);
  fpuzzles::read_link_notes(json, stated);
  fpuzzles::read_fog(json, stated);
  layout.add(fpuzzles::read_rules(json, layout.shape));
  require_sound_rules(layout);
  stated.drawing = fpuzzles::read_drawing(json, layout.shape);
  require_few_marks(stated.drawing);
  stated.drawing = with_shading_gathered(std::move(stated.drawing), layout.shape);
  return stated;
}

}  // namespace lens
