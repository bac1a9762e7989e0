#include "formats/link_fog.hpp"

#include <algorithm>

#include "formats/text_lines.hpp"
#include "puzzle/cell_set.hpp"

namespace lens {
namespace {

std::string names_in_a_row(const std::vector<Cell>& cells, const Shape& shape) {
  std::string text;
  for (const Cell cell : cells) text += shape.name_of(cell);
  return text;
}

}  // namespace

bool is_fog_label(std::string_view label) {
  return lower_case(label) == "foglight" || lower_case(label) == "fow";
}

void light(const std::vector<Cell>& cells, std::optional<Fog>& fog) {
  if (!fog) fog.emplace();
  fog->lit = (AnyCells::of(fog->lit) | AnyCells::of(cells)).list();
}

void light_cage(std::string_view label, const std::vector<Cell>& cells, const Shape& shape,
                std::optional<Fog>& fog) {
  light(cells, fog);
  if (lower_case(label) != "fow") return;
  for (const Cell cell : cells) light(block_around(shape, cell), fog);
}

std::vector<Cell> cells_listed(std::string_view text, const Shape& shape, Place origin) {
  const std::string names = lower_case(text);
  AnyCells cells;
  std::optional<Place> range_start;
  for (const std::string_view name : words_of(names, "r")) {
    const std::vector<std::string_view> numbers = words_of(name, "c-, ");
    const auto number = [&](int index) {
      return std::clamp(whole_number(numbers[index]).value_or(0), 0, 999);
    };
    if (numbers.size() != 2) continue;
    const Place last = Place{number(0) - 1, number(1) - 1} - origin;
    const Place first = range_start.value_or(last);
    range_start = name.ends_with('-') ? std::optional(last) : std::nullopt;
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const auto [row, column] = shape.place_of(cell);
      if (row >= first.row && row <= last.row && column >= first.column && column <= last.column)
        cells.add(cell);
    }
  }
  return cells.list();
}

void read_lamps(const Json& json, const Shape& shape, Place origin, std::optional<Fog>& fog) {
  for (const Json& item : array_field(json, "triggereffect")) {
    if (!item.contains("trigger") || !item.contains("effect") ||
        text_field(item["effect"], "type") != "foglight")
      continue;
    light({}, fog);
    Fog::Lamp lamp{cells_listed(text_field(item["trigger"], "cell"), shape, origin),
                   cells_listed(text_field(item["effect"], "cells"), shape, origin)};
    if (!lamp.triggers.empty()) fog->lamps.push_back(std::move(lamp));
  }
}

void add_lamps(const Fog& fog, const Shape& shape, Json& json) {
  for (const Fog::Lamp& lamp : fog.lamps)
    json["triggereffect"].push_back(
        {{"trigger", {{"type", "cellvalue"}, {"cell", names_in_a_row(lamp.triggers, shape)}}},
         {"effect", {{"type", "foglight"}, {"cells", names_in_a_row(lamp.cells, shape)}}}});
}

}  // namespace lens
