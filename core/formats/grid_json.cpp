#include "formats/grid_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/layout_text.hpp"
#include "formats/links.hpp"
#include "formats/parts_json.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

bool opens_object(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('{');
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

std::vector<ValueSet> read_notes_field(const Json& grid, const char* key, const Layout& layout, int largest) {
  std::vector<ValueSet> notes(layout.cell_count());
  for (Cell cell = 0; cell < layout.cell_count() && grid.contains(key) && grid[key].is_object(); ++cell) {
    for (const char symbol : text_field(grid[key], layout.shape.name_of(cell).c_str())) {
      if (const int value = value_of(symbol, layout.alphabet, largest).value_or(0))
        notes[cell] |= just(value);
    }
  }
  return notes;
}

// Only `centre_notes` are known to be full lists.
Play read_play(const Json& grid, const Layout& layout) {
  if (!grid.contains("entries") && !grid.contains("notes") && !grid.contains("colours")) return {};
  Play play{.centre_notes = read_notes_field(grid, "centre_notes", layout, layout.size()),
            .corner_notes = read_notes_field(grid, "corner_notes", layout, layout.size())};
  if (grid.contains("colours"))
    play.colours = read_notes_field(grid, "colours", {layout.shape}, Play::kColourCount);
  if (!grid.contains("centre_notes") && !grid.contains("corner_notes"))
    play.corner_notes = read_notes_field(grid, "notes", layout, layout.size());
  const std::string entries = text_field(grid, "entries");
  if (!entries.empty() && std::ssize(entries) != layout.cell_count())
    throw std::runtime_error(
        fmt::format("`entries` has {} cells, not {}", entries.size(), layout.cell_count()));
  for (const char symbol : entries)
    play.entries.push_back(value_of(symbol, layout.alphabet, layout.size()).value_or(0));
  play.entries.resize(layout.cell_count());
  return play;
}

Board read_symbols(const std::string& symbols, const char* key, const Layout& layout) {
  if (std::ssize(symbols) != layout.cell_count())
    throw std::runtime_error(
        fmt::format("`{}` has {} cells, not {}", key, symbols.size(), layout.cell_count()));
  Board values;
  for (const char symbol : symbols) {
    const std::optional<int> value = value_of(symbol, layout.alphabet, layout.size());
    if (!value && symbol != '0')
      throw std::runtime_error(
          fmt::format("`{}` holds {}, which is not among the grid's symbols", key, std::string(1, symbol)));
    values.push_back(value.value_or(0));
  }
  return values;
}

// `solve --json` calls the givens `puzzle`.
ParsedPuzzle read_grid(const Json& grid) {
  if (grid.contains("link")) {
    ParsedPuzzle linked{read_link(link_in(text_field(grid, "link")))};
    linked.play = read_play(grid, linked.puzzle.layout);
    return linked;
  }
  if (text_field(grid, "status") == "unsupported")
    throw std::runtime_error("the grid has rules that this program does not know");
  Puzzle puzzle{read_layout_json(grid)};
  const Layout& layout = puzzle.layout;
  const std::string givens = text_field(grid, grid.contains("puzzle") ? "puzzle" : "givens");
  puzzle.givens = read_symbols(givens, "givens", layout);
  ParsedPuzzle parsed{
      {puzzle,
       {text_field(grid, "title"), text_field(grid, "author"), text_field(grid, "rules_text")},
       read_play(grid, layout)}};
  if (text_field(grid, "solution_from") == "setter")
    parsed.setters_solution = read_symbols(text_field(grid, "solution"), "solution", layout);
  return parsed;
}

// A fault costs only that puzzle.
void add_or_report(const std::string& place, std::vector<ParsedPuzzle>& puzzles,
                   const std::function<void()>& add) {
  try {
    add();
  } catch (const std::runtime_error& error) {
    puzzles.push_back({.error = place + error.what()});
  }
}

void add_grids(const Json& grids, const std::string& place, std::vector<ParsedPuzzle>& puzzles) {
  for (const Json& grid : grids) {
    add_or_report(place, puzzles, [&] {
      if (!grid.contains("part")) return puzzles.push_back(read_grid(grid));
      if (is_first_part(grid, grids)) puzzles.push_back(read_grid(joined_parts(grid, grids)));
    });
  }
}

void add_value(const Json& value, const std::string& place, std::vector<ParsedPuzzle>& puzzles) {
  if (is_setters_json(value)) return puzzles.push_back({read_setters_json(value)});
  if (value.contains("error")) throw std::runtime_error(text_field(value, "error"));
  if (value.is_object() && !value.contains("grids")) return add_grids(Json::array({value}), place, puzzles);
  if (value.is_object() && array_field(value, "grids").empty()) throw std::runtime_error("it holds no grid");
  if (value.is_object()) return add_grids(value["grids"], place, puzzles);
  const std::vector<ParsedPuzzle> found =
      parse_puzzles(value.is_string() ? value.get<std::string>() : value.dump());
  if (found.empty()) throw std::runtime_error("it is no puzzle");
  for (const ParsedPuzzle& each : found) {
    if (!puzzles.emplace_back(each).error.empty())
      puzzles.back().error = place + each.error.substr(each.error.find(": ") + 2);
  }
}

void add_text(std::string_view text, std::ptrdiff_t line, std::vector<ParsedPuzzle>& puzzles) {
  const std::string place = fmt::format("line {}: ", line);
  add_or_report(place, puzzles, [&] {
    const Json value = parse_untrusted_json(text.substr(0, text.find("\n```")));
    if (!value.is_array()) return add_value(value, place, puzzles);
    for (std::size_t index = 0; index < value.size(); ++index) {
      const std::string item = fmt::format("line {}, item {}: ", line, index + 1);
      add_or_report(item, puzzles, [&] {
        if (!value[index].contains("part")) return add_value(value[index], item, puzzles);
        if (is_first_part(value[index], value))
          puzzles.push_back(read_grid(joined_parts(value[index], value)));
      });
    }
  });
}

}  // namespace

Layout read_layout_json(const Json& grid) {
  LayoutText text{text_field(grid, "variant"), text_field(grid, "regions"), text_field(grid, "symbols")};
  text.overlap = text_field(grid, "overlap");
  text.outline = text_field(grid, "outline");
  for (const Json& cage : array_field(grid, "cages"))
    text.cages.push_back({small_number_field(cage, "sum"), cells_field(cage)});
  for (const Json& clue : array_field(grid, "clues")) {
    text.clues.push_back({text_field(clue, "rule"), text_field(clue, "form"), {}, cells_field(clue)});
    for (const Json& number : array_field(clue, "numbers"))
      text.clues.back().numbers.push_back(small_number(number, "numbers", 99'999'999));
  }
  return read_layout(grid.contains("size") ? small_number_field(grid, "size") : 9, text);
}

void add_layout_json(const Layout& layout, Json& json) {
  const LayoutText text = describe_layout(layout);
  json["size"] = layout.size();
  json["variant"] = text.variant;
  if (!text.overlap.empty()) json["overlap"] = text.overlap;
  if (!text.outline.empty()) json["outline"] = text.outline;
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
  const auto add = [&](const char* key, Cell cell, ValueSet values, Alphabet alphabet) {
    std::string digits;
    for_each_value(values, [&](int value) { digits += symbol_of(value, alphabet); });
    if (!digits.empty()) json[key][layout.shape.name_of(cell)] = digits;
  };
  for (Cell cell = 0; cell < layout.cell_count(); ++cell)
    add("notes", cell, play.notes_in(cell), layout.alphabet);
  for (Cell cell = 0; cell < std::ssize(play.centre_notes); ++cell)
    add("centre_notes", cell, play.centre_notes[cell], layout.alphabet);
  for (Cell cell = 0; cell < std::ssize(play.corner_notes); ++cell)
    add("corner_notes", cell, play.corner_notes[cell], layout.alphabet);
  for (Cell cell = 0; cell < std::ssize(play.colours); ++cell)
    add("colours", cell, play.colours[cell], Alphabet::kDigitsThenLetters);
}

Json stated_json(const StatedPuzzle& stated) {
  Json json = {{"givens", to_text(stated.puzzle.givens, stated.puzzle.layout.alphabet)}};
  add_layout_json(stated.puzzle.layout, json);
  add_heading_and_play_json(stated, json);
  StatedPuzzle unplayed = stated;
  unplayed.play = {};
  if (stated.has_more_than_rules()) json["link"] = sudokupad_link(unplayed);
  return json;
}

bool opens_array_of_puzzles(std::string_view text) {
  constexpr std::size_t kLongestRow = 35;  // a text that is no longer may be one row of a grid
  for (const char opening : {'[', '"'}) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (!text.starts_with(opening)) return opening == '"' && text.starts_with('{');
    text.remove_prefix(1);
  }
  return text.find('"') > kLongestRow;
}

bool is_grid_json(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  if (opens_array_of_puzzles(text) && Json::accept(text)) return true;
  return (opens_object(text) || opens_array_of_puzzles(text) || has("\n{")) &&
         (has("\"grids\"") || has("\"grid\"") || has("\"variant\"") || has("\"formatVersion\"") ||
          (has("\"cells\"") && (has("\"regions\"") || has("\"cellSize\""))) ||
          (has("\"size\"") && has("\"givens\"")));
}

std::vector<ParsedPuzzle> parse_grid_json(std::string_view text, long first_line) {
  std::vector<ParsedPuzzle> puzzles;
  if (opens_array_of_puzzles(text)) {
    add_text(text, first_line, puzzles);
    return puzzles;
  }
  // An object starts at the margin, and runs over several lines if it has been pretty-printed.
  for (std::ptrdiff_t line = first_line; !text.empty();) {
    const std::string_view object = text.substr(0, std::min(text.find("\n{"), text.size() - 1) + 1);
    if (opens_object(object)) {
      add_text(object, line, puzzles);
    } else {
      puzzles = parse_puzzles(object, line);  // what comes before the first object
    }
    line += std::ranges::count(object, '\n');
    text.remove_prefix(object.size());
  }
  return puzzles;
}

}  // namespace lens
