#include "formats/grid_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/layout_text.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

bool opens_object(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size())).starts_with('{');
}

int small_number_field(const Json& object, const char* key) {
  return small_number(object.contains(key) ? object[key] : Json(), key);
}

std::vector<std::string> cells_field(const Json& object) {
  std::vector<std::string> cells;
  for (const Json& cell : array_field(object, "cells"))
    cells.push_back(cell.is_string() ? cell.get<std::string>() : "something");
  return cells;
}

std::vector<ValueSet> read_notes_field(const Json& grid, const char* key, const Layout& layout) {
  std::vector<ValueSet> notes(layout.cell_count());
  for (Cell cell = 0; cell < layout.cell_count() && grid.contains(key) && grid[key].is_object(); ++cell) {
    for (const char symbol : text_field(grid[key], layout.shape.name_of(cell).c_str())) {
      if (const int value = value_of(symbol, layout.alphabet, layout.size()).value_or(0))
        notes[cell] |= just(value);
    }
  }
  return notes;
}

// Only `centre_notes` are known to be full lists.
Play read_play(const Json& grid, const Layout& layout) {
  if (!grid.contains("entries") && !grid.contains("notes")) return {};
  Play play{.centre_notes = read_notes_field(grid, "centre_notes", layout),
            .corner_notes = read_notes_field(grid, "corner_notes", layout)};
  if (!grid.contains("centre_notes") && !grid.contains("corner_notes"))
    play.corner_notes = read_notes_field(grid, "notes", layout);
  const std::string entries = text_field(grid, "entries");
  if (!entries.empty() && std::ssize(entries) != layout.cell_count())
    throw std::runtime_error(
        fmt::format("`entries` has {} cells, not {}", entries.size(), layout.cell_count()));
  for (const char symbol : entries)
    play.entries.push_back(value_of(symbol, layout.alphabet, layout.size()).value_or(0));
  play.entries.resize(layout.cell_count());
  return play;
}

// `solve --json` calls the givens `puzzle`.
ParsedPuzzle read_grid(const Json& grid) {
  if (text_field(grid, "status") == "unsupported")
    throw std::runtime_error("the grid has rules that this program does not know");
  LayoutText text{text_field(grid, "variant"), text_field(grid, "regions"), text_field(grid, "symbols")};
  for (const Json& cage : array_field(grid, "cages"))
    text.cages.push_back({small_number_field(cage, "sum"), cells_field(cage)});
  for (const Json& clue : array_field(grid, "clues")) {
    text.clues.push_back({text_field(clue, "rule"), text_field(clue, "form"), {}, cells_field(clue)});
    for (const Json& number : array_field(clue, "numbers"))
      text.clues.back().numbers.push_back(small_number(number, "numbers"));
  }
  Puzzle puzzle{read_layout(grid.contains("size") ? small_number_field(grid, "size") : 9, text)};
  const Layout& layout = puzzle.layout;
  const std::string givens = text_field(grid, grid.contains("puzzle") ? "puzzle" : "givens");
  if (std::ssize(givens) != layout.cell_count())
    throw std::runtime_error(
        fmt::format("`givens` has {} cells, not {}", givens.size(), layout.cell_count()));
  for (const char symbol : givens) {
    const std::optional<int> value = value_of(symbol, layout.alphabet, layout.size());
    if (!value && symbol != '0')
      throw std::runtime_error(
          fmt::format("`givens` holds {}, which is not among the grid's symbols", std::string(1, symbol)));
    puzzle.givens.push_back(value.value_or(0));
  }
  return {{puzzle,
           {text_field(grid, "title"), text_field(grid, "author"), text_field(grid, "rules_text")},
           read_play(grid, layout)}};
}

void add_grids(std::string_view text, const std::string& place, std::vector<ParsedPuzzle>& puzzles) {
  const auto add = [&](const auto& read) {
    try {
      read();
    } catch (const std::runtime_error& error) {
      puzzles.push_back({.error = place + error.what()});
    }
  };
  add([&] {
    const Json line = parse_untrusted_json(text);
    if (is_fpuzzles(line)) return puzzles.push_back({read_fpuzzles(line)});
    if (line.contains("error")) throw std::runtime_error(text_field(line, "error"));
    if (!line.contains("grids")) return puzzles.push_back(read_grid(line));
    if (array_field(line, "grids").empty()) throw std::runtime_error("it holds no grid");
    for (const Json& grid : line["grids"]) add([&] { puzzles.push_back(read_grid(grid)); });
  });
}

}  // namespace

void add_layout_json(const Layout& layout, Json& json) {
  const LayoutText text = describe_layout(layout);
  json["size"] = layout.size();
  json["variant"] = text.variant;
  if (!text.regions.empty()) json["regions"] = text.regions;
  for (const LayoutText::Cage& cage : text.cages)
    json["cages"].push_back({{"sum", cage.sum}, {"cells", cage.cells}});
  for (const LayoutText::Clue& clue : text.clues) {
    Json& object = json["clues"].emplace_back(Json{{"rule", clue.kind}});
    if (!clue.form.empty()) object["form"] = clue.form;
    if (!clue.numbers.empty()) object["numbers"] = clue.numbers;
    if (!clue.cells.empty()) object["cells"] = clue.cells;
  }
  if (!text.symbols.empty()) json["symbols"] = text.symbols;
}

void add_heading_and_play_json(const StatedPuzzle& stated, Json& json) {
  const Layout& layout = stated.puzzle.layout;
  const auto& [title, author, rules_text] = stated.heading;
  if (!title.empty()) json["title"] = title;
  if (!author.empty()) json["author"] = author;
  if (!rules_text.empty()) json["rules_text"] = rules_text;
  const Play& play = stated.play;
  if (!play.entries.empty() && std::ranges::max(play.entries) > 0)
    json["entries"] = to_text(play.entries, layout.alphabet);
  const auto add = [&](const char* key, Cell cell, ValueSet values) {
    std::string digits;
    for_each_value(values, [&](int value) { digits += symbol_of(value, layout.alphabet); });
    if (!digits.empty()) json[key][layout.shape.name_of(cell)] = digits;
  };
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) add("notes", cell, play.notes_in(cell));
  for (Cell cell = 0; cell < std::ssize(play.centre_notes); ++cell)
    add("centre_notes", cell, play.centre_notes[cell]);
  for (Cell cell = 0; cell < std::ssize(play.corner_notes); ++cell)
    add("corner_notes", cell, play.corner_notes[cell]);
}

Json stated_json(const StatedPuzzle& stated) {
  Json json = {{"givens", to_text(stated.puzzle.givens, stated.puzzle.layout.alphabet)}};
  add_layout_json(stated.puzzle.layout, json);
  add_heading_and_play_json(stated, json);
  return json;
}

bool is_grid_json(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  return (opens_object(text) || has("\n{")) && (has("\"grids\"") || has("\"grid\"") || has("\"variant\"") ||
                                                (has("\"size\"") && has("\"givens\"")));
}

std::vector<ParsedPuzzle> parse_grid_json(std::string_view text, long first_line) {
  std::vector<ParsedPuzzle> puzzles;
  // An object starts at the margin, and runs over several lines if it has been pretty-printed.
  for (std::ptrdiff_t line = first_line; !text.empty();) {
    const std::string_view object = text.substr(0, std::min(text.find("\n{"), text.size() - 1) + 1);
    if (opens_object(object)) {
      add_grids(object.substr(0, object.find("\n```")), fmt::format("line {}: ", line), puzzles);
    } else {
      puzzles = parse_puzzles(object, line);  // what comes before the first object
    }
    line += std::ranges::count(object, '\n');
    text.remove_prefix(object.size());
  }
  return puzzles;
}

}  // namespace lens
