#include <fmt/format.h>

#include <algorithm>

#include "formats/drawn_grid.hpp"
#include "formats/drawn_shape.hpp"
#include "formats/link_fog.hpp"
#include "formats/sudokumaker/drawing.hpp"
#include "formats/sudokumaker/places.hpp"
#include "formats/sudokumaker/rule_reader.hpp"
#include "formats/sudokumaker/sudokumaker.hpp"

namespace lens {
namespace sudokumaker {
namespace {

enum Type {
  kGivens = 0,
  kRegions = 1,
  kCode = 1000,
  kFirstDrawing = 2000,
  kRowsAndColumns = 2003,
  kFog = 4000,
  kLamps = 4001
};

int number_or(const Json& object, const char* key, int otherwise) {
  return object.contains(key) ? number_field(object, key) : otherwise;
}

Shape read_shape(const Json& puzzle, const std::vector<const Json*>& constraints) {
  const int width = number_or(puzzle, "width", number_or(puzzle, "size", 9));
  const int height = number_or(puzzle, "height", width);
  if (std::min(width, height) < 1 || std::max(width, height) > Shape::kMaxExtent)
    throw std::runtime_error(fmt::format("a puzzle has 1 to {} rows and columns", Shape::kMaxExtent));
  std::vector<Place> places = places_within({height, width});
  std::vector<int> regions(places.size(), Shape::kNoRegion);
  for (const Json* constraint : constraints) {
    const Json& numbers = array_field(*constraint, "regions");
    for (std::size_t cell = 0; cell < std::min(numbers.size(), regions.size()); ++cell)
      regions[cell] = numbers[cell] == -1 || numbers[cell].is_null() ? Shape::kNoRegion
                                                                     : small_number(numbers[cell], "regions");
  }
  // Between overlapping grids, the cells without a region are gaps.
  if (std::min(width, height) > Shape::kMaxSize && size_of_like_regions(regions) > 0 &&
      regions[0] != Shape::kNoRegion && regions.back() != Shape::kNoRegion) {
    std::erase_if(places,
                  [&](Place place) { return regions[place.row * width + place.column] == Shape::kNoRegion; });
    std::erase(regions, Shape::kNoRegion);
  }
  return drawn_shape(places, regions);
}

// Digits that are not given are the setter's solution if they fill the grid, and else a player's.
void read_digits(const Json& cells, int lowest, StatedPuzzle& stated) {
  const Layout& layout = stated.puzzle.layout;
  Board all(layout.cell_count());
  stated.puzzle.givens = all;
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    const auto [row, column] = layout.shape.place_of(cell);
    const std::size_t index = row * layout.shape.span().column + column;
    if (index >= cells.size() || !cells[index].contains("value")) continue;
    const int digit = number_field(cells[index], "value");
    const bool is_given = cells[index].value("given", Json()) == true;
    if (digit >= lowest && digit < lowest + layout.size()) all[cell] = digit - lowest + 1;
    if (is_given) stated.puzzle.givens[cell] = all[cell];
    if (is_given && all[cell] == 0)
      stated.drawing.emplace_back(
          mark::Label{centre_of(layout.shape, {cell}), std::to_string(digit), 0.6F, kBlack});
  }
  if (std::ranges::count(all, 0) == 0) {
    stated.setters_solution = all;
    return;
  }
  stated.play = {all, std::vector<ValueSet>(all.size()), std::vector<ValueSet>(all.size())};
  for (std::size_t cell = 0; cell < all.size(); ++cell)
    stated.play.entries[cell] -= stated.puzzle.givens[cell];
}

// Each trigger names the effect that it has by a label.
void read_fog(const Json& constraint, StatedPuzzle& stated) {
  const Shape& shape = stated.puzzle.layout.shape;
  const auto cells_in = [&](const Json& item) {
    return AnyCells::of(cells_of(array_field(item, "cells"), shape)).list();
  };
  light(cells_in(constraint), stated.fog);
  for (const Json& trigger : array_field(constraint, "triggers")) {
    for (const Json& effect : array_field(constraint, "effects")) {
      if (text_or_number_field(effect, "label") == text_or_number_field(trigger, "label") &&
          !cells_in(trigger).empty())
        stated.fog->lamps.push_back({cells_in(trigger), cells_in(effect)});
      if (std::ssize(stated.fog->lamps) > 4L * shape.cell_count())
        throw std::runtime_error("its fog has more than four triggers for each cell");
    }
  }
}

// Rules that the solver cannot apply to these digits or this shape are only drawn.
void read_constraint(const Json& constraint, StatedPuzzle& stated) {
  Layout& layout = stated.puzzle.layout;
  const int type = number_field(constraint, "type");
  if (type == kGivens || type == kRegions || type == kRowsAndColumns) return;
  if (type == kFog || type == kLamps) return read_fog(constraint, stated);
  if (std::optional<std::vector<Rule>> rules = rules_of(constraint, layout.shape)) {
    const auto applies = [&](const Rule& rule) {
      return (layout.lowest_digit() == 1 || rule.kind->info.reads != Reads::kDigits) &&
             (layout.shape.is_one_grid() || fault_of(rule, layout.shape).empty());
    };
    if (std::ranges::all_of(*rules, applies)) return layout.add(std::move(*rules));
    stated.unknown_keys.push_back(
        fmt::format("{} on these cells and digits", rules->front().kind->info.name));
    std::erase_if(*rules, [&](const Rule& rule) { return !fault_of(rule, layout.shape).empty(); });
    std::ranges::move(draw_rules({layout.shape, *rules}), std::back_inserter(stated.drawing));
    return;
  }
  add_drawing(constraint, stated);
  if (type < kFirstDrawing || type > kRowsAndColumns)
    stated.unknown_keys.push_back(type == kCode ? "a rule in the setter's own code"
                                                : fmt::format("a rule of type {}", type));
}

}  // namespace
}  // namespace sudokumaker

bool is_sudokumaker(const Json& json) {
  return json.contains("formatVersion") && json.contains("puzzle");
}

StatedPuzzle read_sudokumaker(const Json& json) {
  constexpr std::size_t kMostConstraints = 500;
  const Json& puzzle = json["puzzle"];
  std::vector<const Json*> constraints;
  for (const Json& constraint : array_field(puzzle, "constraints")) {
    if (!constraint.is_object()) throw std::runtime_error("`constraints` must hold objects");
    if (constraint.value("disabled", Json()) != true) constraints.push_back(&constraint);
  }
  if (constraints.size() > kMostConstraints)
    throw std::runtime_error(fmt::format("it has more than {} constraints", kMostConstraints));
  StatedPuzzle stated{
      {{sudokumaker::read_shape(puzzle, constraints)}},
      {text_field(puzzle, "name"), text_field(puzzle, "author"), text_field(puzzle, "comment")}};
  Layout& layout = stated.puzzle.layout;
  const int lowest = sudokumaker::number_or(puzzle, "minDigit", 1);
  const int highest = sudokumaker::number_or(puzzle, "maxDigit", layout.size());
  const int count = highest - lowest + 1;
  const bool has_room =
      lowest <= 1 && count <= Shape::kMaxSize && (count >= layout.size() || layout.shape.grids().empty());
  if (has_room && count > 0 && layout.shape.grids().size() <= 1) layout.shape = layout.shape.with_size(count);
  if (layout.size() > 9) layout.alphabet = Alphabet::kNumbers;
  if (lowest == 0) layout.alphabet = Alphabet::kFromZero;
  if (lowest != layout.lowest_digit() || count != layout.size())
    stated.unknown_keys.push_back(fmt::format("the digits {} to {}", lowest, highest));
  const auto has_lines = [](const Json* each) {
    return each->value("type", Json()) == sudokumaker::kRowsAndColumns;
  };
  if (text_field(puzzle, "type") == "custom" && std::ranges::none_of(constraints, has_lines))
    stated.unknown_keys.emplace_back("rows and columns without a rule");
  sudokumaker::read_digits(array_field(puzzle, "cells"), lowest == 0 ? 0 : 1, stated);
  for (const Json* constraint : constraints) {
    sudokumaker::read_constraint(*constraint, stated);
    require_few_marks(stated.drawing);
  }
  require_sound_rules(layout);
  stated.drawing = with_shading_gathered(std::move(stated.drawing), layout.shape);
  return stated;
}

}  // namespace lens
