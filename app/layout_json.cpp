#include "layout_json.hpp"

#include <algorithm>
#include <cmath>

#include "formats/layout_text.hpp"
#include "formats/text_lines.hpp"

namespace lens::app {
namespace {

bool opens_object(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size())).starts_with('{');
}

std::string text_field(const Json& object, const char* key) {
  if (!object.contains(key) || object[key].is_null()) return {};
  if (!object[key].is_string()) throw std::runtime_error(sentence("`", key, "` must be a string"));
  return object[key];
}

int small_number_field(const Json& object, const char* key) {
  const double number = object.contains(key) && object[key].is_number() ? object[key].get<double>() : -1;
  if (number < 0 || number > 9999 || number != std::floor(number)) {
    throw std::runtime_error(sentence("`", key, "` must be a small whole number"));
  }
  return static_cast<int>(number);
}

const Json& array_field(const Json& object, const char* key) {
  static const Json none = Json::array();
  if (!object.contains(key) || object[key].is_null()) return none;
  if (!object[key].is_array()) throw std::runtime_error(sentence("`", key, "` must be an array"));
  return object[key];
}

// `solve --json` calls the givens `puzzle`.
ParsedPuzzle read_grid(const Json& grid) {
  if (text_field(grid, "status") == "unsupported")
    throw std::runtime_error("the grid has rules that this program does not know");
  LayoutText text{text_field(grid, "variant"), text_field(grid, "regions"), text_field(grid, "symbols")};
  for (const Json& cage : array_field(grid, "cages")) {
    text.cages.push_back({small_number_field(cage, "sum")});
    for (const Json& cell : array_field(cage, "cells"))
      text.cages.back().cells.push_back(cell.is_string() ? cell.get<std::string>() : "something");
  }
  ParsedPuzzle puzzle{.layout =
                          read_layout(grid.contains("size") ? small_number_field(grid, "size") : 9, text)};
  const Layout& layout = puzzle.layout;
  const std::string givens = text_field(grid, grid.contains("puzzle") ? "puzzle" : "givens");
  if (std::ssize(givens) != layout.cell_count())
    throw std::runtime_error(sentence("`givens` has ", givens.size(), " cells, not ", layout.cell_count()));
  for (const char symbol : givens) {
    const std::optional<int> value = value_of(symbol, layout.alphabet, layout.size);
    if (!value && symbol != '0')
      throw std::runtime_error(
          sentence("`givens` holds ", std::string(1, symbol), ", which is not among the grid's symbols"));
    puzzle.givens.push_back(value.value_or(0));
  }
  return puzzle;
}

void add_grids(const Json& line, const std::string& place, std::vector<ParsedPuzzle>& puzzles) {
  const auto add = [&](const auto& read) {
    try {
      read();
    } catch (const std::runtime_error& error) {
      puzzles.push_back({.error = place + error.what()});
    }
  };
  add([&] {
    if (line.is_discarded()) throw std::runtime_error("it is not valid JSON");
    if (line.contains("error")) throw std::runtime_error(text_field(line, "error"));
    if (!line.contains("grids")) return puzzles.push_back(read_grid(line));
    if (array_field(line, "grids").empty()) throw std::runtime_error("it holds no grid");
    for (const Json& grid : line["grids"]) add([&] { puzzles.push_back(read_grid(grid)); });
  });
}

}  // namespace

void add_layout_json(const Layout& layout, Json& json) {
  const LayoutText text = describe_layout(layout);
  json["size"] = layout.size;
  json["variant"] = text.variant;
  if (!text.regions.empty()) json["regions"] = text.regions;
  for (const LayoutText::CageText& cage : text.cages)
    json["cages"].push_back({{"sum", cage.sum}, {"cells", cage.cells}});
  if (!text.symbols.empty()) json["symbols"] = text.symbols;
}

bool is_grid_json(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  return (opens_object(text) || has("\n{")) &&
         (has("\"grids\"") || has("\"variant\"") || (has("\"size\"") && has("\"givens\"")));
}

std::vector<ParsedPuzzle> parse_grid_json(std::string_view text) {
  std::vector<ParsedPuzzle> puzzles;
  // An object starts at the margin, and runs over several lines if it has been pretty-printed.
  for (std::ptrdiff_t line = 1; !text.empty();) {
    const std::string_view object = text.substr(0, std::min(text.find("\n{"), text.size() - 1) + 1);
    if (opens_object(object)) {
      add_grids(Json::parse(object.substr(0, object.find("\n```")), nullptr, false, true),
                sentence("line ", line, ": "), puzzles);
    } else {
      puzzles = parse_puzzles(object);  // what comes before the first object
    }
    line += std::ranges::count(object, '\n');
    text.remove_prefix(object.size());
  }
  return puzzles;
}

}  // namespace lens::app
