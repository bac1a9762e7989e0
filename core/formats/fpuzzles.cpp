#include "formats/fpuzzles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// How a rule stands under its key.
enum class Entry {
  kFlag,    // true
  kCells,   // [{"cells": [...], "value": "5"}]
  kLines,   // [{"lines": [[...]]}]
  kHouses,  // [{"cells": [...]}] for each house that it adds
};

struct Spelling {
  const RuleKind& (*kind)();
  std::string_view form;
  std::string_view key;
  Entry entry;
};

constexpr Spelling kSpellings[] = {
    {kinds::diagonal, "rising", "diagonal+", Entry::kFlag},
    {kinds::diagonal, "falling", "diagonal-", Entry::kFlag},
    {kinds::windoku, "", "extraregion", Entry::kHouses},
    {kinds::killer, "", "killercage", Entry::kCells},
    {kinds::antiknight, "", "antiknight", Entry::kFlag},
    {kinds::thermo, "", "thermometer", Entry::kLines},
    {kinds::kropki, "white", "difference", Entry::kCells},
    {kinds::kropki, "black", "ratio", Entry::kCells},
};

Json cells_json(const std::vector<Cell>& cells, const Shape& shape) {
  Json names = Json::array();
  for (const Cell cell : cells)
    names.push_back(fmt::format("R{}C{}", shape.place_of(cell).row + 1, shape.place_of(cell).column + 1));
  return names;
}

// The format's values are 1..size, whatever the page prints. Its own boxes are never taller than wide.
Json grid_json(const Puzzle& puzzle) {
  const Shape& shape = puzzle.layout.shape;
  int usual_box_rows = 1;
  for (int rows = 2; rows * rows <= shape.size(); ++rows) {
    if (shape.size() % rows == 0) usual_box_rows = rows;
  }
  Json rows = Json::array();
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    Json& fields = rows[shape.place_of(cell).row].emplace_back(Json::object());
    if (puzzle.givens[cell] != 0) fields = {{"value", puzzle.givens[cell]}, {"given", true}};
    if (shape.box_rows() != usual_box_rows) fields["region"] = shape.regions()[cell];
  }
  return rows;
}

void add_rule(const Rule& rule, const Layout& layout, Entry entry, Json& value) {
  const Shape& shape = layout.shape;
  switch (entry) {
    case Entry::kFlag:
      value = true;
      return;
    case Entry::kCells:
      value.push_back({{"cells", cells_json(rule.cells, shape)}});
      if (rule.number()) value.back()["value"] = std::to_string(*rule.number());
      return;
    case Entry::kLines:
      return value.push_back({{"lines", Json::array({cells_json(rule.cells, shape)})}});
    case Entry::kHouses: {
      const Constraints constraints = constraints_of({shape, {rule}});
      for (const House& house : std::span(constraints.houses()).subspan(shape.houses().size()))
        value.push_back({{"cells", cells_json(house.cells, shape)}});
    }
  }
}

}  // namespace

Json fpuzzles_json(const Puzzle& puzzle) {
  Json json = {{"size", puzzle.layout.size()}, {"grid", grid_json(puzzle)}};
  for (const Spelling& spelling : kSpellings) {
    for (const Rule& rule : puzzle.layout.rules) {
      if (rule.kind == &spelling.kind() &&
          (spelling.form.empty() || rule.kind->info.forms[rule.form] == spelling.form))
        add_rule(rule, puzzle.layout, spelling.entry, json[std::string(spelling.key)]);
    }
  }
  return json;
}

}  // namespace lens
