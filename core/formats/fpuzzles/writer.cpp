#include <algorithm>

#include "formats/fpuzzles/drawing.hpp"
#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/fpuzzles/spellings.hpp"
#include "formats/link_fog.hpp"
#include "formats/linked_play.hpp"
#include "puzzle/rules/arrow.hpp"
#include "puzzle/rules/gap_line.hpp"
#include "puzzle/rules/outside_kind.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace fpuzzles {
namespace {

Json cells_json(std::span<const Cell> cells, const Shape& shape) {
  Json names = Json::array();
  for (const Cell cell : cells) names.push_back(place_name(shape.place_of(cell)));
  return names;
}

// The format's values are 1..size, whatever the page prints.
Json grid_json(const Puzzle& puzzle) {
  const Shape& shape = puzzle.layout.shape;
  Json rows = Json::array();
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    Json& fields = rows[shape.place_of(cell).row].emplace_back(Json::object());
    if (puzzle.givens[cell] != 0) fields = {{"value", puzzle.givens[cell]}, {"given", true}};
    const int region = shape.regions()[cell];
    if (shape.box_rows() != usual_box_rows(shape.size()))
      fields["region"] = region == Shape::kNoRegion ? Json() : Json(region);
  }
  return rows;
}

Json outside_json(const Rule& rule, const Shape& shape) {
  const Place step = OutsideKind::step_of(rule, shape);
  Json item = {{"cell", place_name(shape.place_of(rule.cells[0]) - step)},
               {"value", std::to_string(*rule.number())}};
  if (step.row == 0 || step.column == 0) return item;
  item["direction"] = std::string{step.row < 0 ? 'U' : 'D', step.column < 0 ? 'L' : 'R'};
  item["cells"] = cells_json(OutsideKind::ray_of(rule, shape), shape);
  return item;
}

Json item_json(const Rule& rule, const Shape& shape, Entry entry) {
  const Json cells = cells_json(rule.cells, shape);
  const std::size_t half = rule.cells.size() / 2;
  switch (entry) {
    case Entry::kCell:
      return {{"cell", cells[0]}};
    case Entry::kNamedForm:
      return {{"cells", cells}, {"value", rule.kind->info.forms[rule.form]}};
    case Entry::kValues:
      return {{"cells", cells}, {"values", rule.numbers}};
    case Entry::kClone:
      return {{"cells", cells_json(std::span(rule.cells).first(half), shape)},
              {"cloneCells", cells_json(std::span(rule.cells).last(half), shape)}};
    case Entry::kArrow:
      return {{"cells", cells_json(arrow_head(rule), shape)},
              {"lines", Json::array({cells_json(arrow_shaft(rule, shape), shape)})}};
    case Entry::kOutside:
      return outside_json(rule, shape);
    default:
      break;
  }
  Json item = entry == Entry::kLines ? Json{{"lines", Json::array({cells})}} : Json{{"cells", cells}};
  std::optional<int> number = rule.number();
  if (const auto* line = dynamic_cast<const GapLineKind*>(rule.kind))
    number = line->gap_of(rule, shape.size());
  if (number) item["value"] = std::to_string(*number);
  return item;
}

void add_rule(const Rule& rule, const Shape& shape, const Spelling& spelling, Json& json) {
  const std::string key(spelling.key);
  if (spelling.entry == Entry::kFlag) {
    json[key] = true;
  } else if (spelling.entry == Entry::kInGrid) {
    json["grid"][shape.place_of(rule.cells[0]).row][shape.place_of(rule.cells[0]).column][key] = rule.numbers;
  } else if (spelling.entry == Entry::kHouses) {
    const Constraints constraints = constraints_of({shape, {rule}});
    for (const House& house : std::span(constraints.houses()).subspan(shape.houses().size()))
      json[key].push_back({{"cells", cells_json(house.cells, shape)}});
  } else {
    json[key].push_back(item_json(rule, shape, spelling.entry));
  }
  if (spelling.drawn == Drawn::kByTwin) add_twin(rule, shape, json);
}

// A ban that the format has no way to state is left to the rules text.
void add_negative(const Layout& layout, const Spelling& spelling, Json& json) {
  std::vector<Rule> bans = layout.rules;
  std::erase_if(bans, [&](const Rule& rule) { return rule.kind != &spelling.kind(); });
  if (std::ranges::is_permutation(bans, negative_rules(spelling.kind(), layout.rules)))
    json["negative"].push_back(spelling.key);
}

// A cell of `fogofwar` lights those around it too.
void add_fog(const Fog& fog, const Shape& shape, Json& json) {
  std::vector<Cell> middles;
  AnyCells rest = AnyCells::of(fog.lit);
  for (const Cell cell : fog.lit) {
    if (!std::ranges::includes(fog.lit, block_around(shape, cell))) continue;
    middles.push_back(cell);
    rest = rest - AnyCells::of(block_around(shape, cell));
  }
  json["fogofwar"] = cells_json(middles, shape);
  if (rest.any()) json["foglight"] = cells_json(rest.list(), shape);
  add_lamps(fog, shape, json);
}

}  // namespace
}  // namespace fpuzzles

bool fits_fpuzzles(const StatedPuzzle& stated) {
  const Layout& layout = stated.puzzle.layout;
  const auto is_spelled = [](const Rule& rule) {
    return std::ranges::any_of(fpuzzles::spellings(),
                               [&](const auto& each) { return &each.kind() == rule.kind; });
  };
  return layout.shape.is_one_grid() && stated.drawing.empty() && layout.lowest_digit() == 1 &&
         std::ranges::all_of(layout.rules, is_spelled);
}

Json fpuzzles_json(const StatedPuzzle& stated) {
  const Puzzle& puzzle = stated.puzzle;
  const Heading& heading = stated.heading;
  const Play play = with_entries_as_marks(stated.play);
  const Layout& layout = puzzle.layout;
  Json json = {{"size", layout.size()}};
  if (!heading.title.empty()) json["title"] = heading.title;
  if (!heading.author.empty()) json["author"] = heading.author;
  if (!heading.rules_text.empty()) {
    json["ruleset"] = heading.rules_text;
  } else if (!layout.is_classic()) {
    json["ruleset"] = rules_text_of(layout);
  }
  json["grid"] = fpuzzles::grid_json(puzzle);
  const auto add = [&](const char* key, Cell cell, ValueSet values) {
    for_each_value(values, [&](int value) {
      json["grid"][cell / layout.size()][cell % layout.size()][key].push_back(value);
    });
  };
  for (Cell cell = 0; cell < std::ssize(play.entries); ++cell) {
    if (play.entries[cell] != 0)
      json["grid"][cell / layout.size()][cell % layout.size()]["value"] = play.entries[cell];
  }
  for (Cell cell = 0; cell < std::ssize(play.centre_notes); ++cell)
    add("centerPencilMarks", cell, play.centre_notes[cell]);
  for (Cell cell = 0; cell < std::ssize(play.corner_notes); ++cell)
    add("cornerPencilMarks", cell, play.corner_notes[cell]);
  for (const fpuzzles::Spelling& spelling : fpuzzles::spellings()) {
    if (spelling.entry == fpuzzles::Entry::kNegative) {
      fpuzzles::add_negative(layout, spelling, json);
      continue;
    }
    for (const Rule& rule : layout.rules) {
      if (rule.kind == &spelling.kind() &&
          (spelling.form.empty() || rule.kind->info.forms[rule.form] == spelling.form))
        fpuzzles::add_rule(rule, layout.shape, spelling, json);
    }
  }
  if (stated.fog) fpuzzles::add_fog(*stated.fog, layout.shape, json);
  if (!stated.setters_solution.empty()) json["solution"] = stated.setters_solution;
  return json;
}

}  // namespace lens
