#include "formats/fpuzzles/tidying.hpp"

#include <algorithm>

#include "formats/fpuzzles/drawing.hpp"
#include "formats/fpuzzles/spellings.hpp"
#include "formats/link_fog.hpp"
#include "formats/link_notes.hpp"
#include "formats/text_lines.hpp"

namespace lens::fpuzzles {
namespace {

struct Inner {
  Place origin;
  int size = 0;

  [[nodiscard]] bool has(Place place) const {
    place = place - origin;
    return std::min(place.row, place.column) >= 0 && std::max(place.row, place.column) < size;
  }
};

// The square of the cells that name a region, if all others are in none.
std::optional<Inner> inner_grid(const Json& rows) {
  std::vector<Place> places;
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (!rows[row].is_array() || rows[row].size() != rows.size()) return std::nullopt;
    for (int column = 0; column < std::ssize(rows); ++column) {
      if (!rows[row][column].contains("region")) return std::nullopt;
      if (!rows[row][column]["region"].is_null()) places.push_back({row, column});
    }
  }
  if (places.empty()) return std::nullopt;
  const Inner inner{places[0], places.back().row - places[0].row + 1};
  const bool is_square = std::ssize(places) == long{inner.size} * inner.size &&
                         std::ranges::all_of(places, [&](Place place) { return inner.has(place); });
  return is_square && inner.size < std::ssize(rows) ? std::optional(inner) : std::nullopt;
}

// Returns whether every cell that it names is inside.
bool shift_names(Json& json, const Inner& inner) {
  bool is_inside = true;
  if (json.is_structured()) {
    for (Json& part : json) is_inside &= shift_names(part, inner);
  } else if (const std::optional<Place> place = place_named(json)) {
    json = place_name(*place - inner.origin);
    is_inside = inner.has(*place);
  }
  return is_inside;
}

std::string label_of(const Json& item) {
  std::string label = text_or_number_field(item, "value");
  std::erase(label, ' ');
  return label;
}

}  // namespace

Json without_margin(Json json) {
  const std::optional<Inner> inner = inner_grid(array_field(json, "grid"));
  if (!inner) return json;
  Json cut = json;
  for (const auto& [key, value] : cut.items()) {
    const bool may_be_outside = is_drawing_key(key) || key.starts_with("fog") ||
                                std::ranges::any_of(spellings(), [&name = key](const Spelling& each) {
                                  return each.key == name && each.entry == Entry::kOutside;
                                });
    if (!shift_names(value, *inner) && !may_be_outside) return json;
  }
  const Json& solution = array_field(json, "solution");
  const auto side = static_cast<int>(json["grid"].size());
  cut.update({{"size", inner->size}, {"grid", Json::array()}, {"solution", Json::array()}});
  for (int index = 0; index < side * side; ++index) {
    const Place place{index / side, index % side};
    const Json& cell = json["grid"][place.row][place.column];
    const Json answer = index < std::ssize(solution) ? solution[index] : Json();
    if (inner->has(place)) {
      cut["grid"][place.row - inner->origin.row].push_back(cell);
      cut["solution"].push_back(answer);
    } else if (!label_of(cell).empty()) {
      cut["text"].push_back({{"cells", Json::array({place_name(place - inner->origin)})},
                             {"value", label_of(cell)},
                             {"size", 1}});
    } else if (answer.is_number() && answer != 0) {
      return json;  // the player has to fill the margin too
    }
  }
  return cut;
}

Json with_odd_clues_drawn(Json json, std::vector<std::string>& unknown_keys) {
  const auto size = static_cast<int>(array_field(json, "grid").size());
  for (const std::string key :
       {"killercage", "difference", "ratio", "littlekillersum", "sandwichsum", "xsum", "skyscraper"}) {
    const bool is_cage = key == "killercage";
    const Json items = array_field(json, key.c_str());
    if (!items.empty()) json[key] = Json::array();
    for (Json item : items) {
      const std::string label = label_of(item);
      const std::optional<int> number = label.empty() ? 1 : whole_number(label);
      const bool overflows = is_cage && (std::ssize(array_field(item, "cells")) > size ||
                                         number > size * (size + 1) / 2 || number == 0);
      if (note_in(label) || (number && !overflows)) {
        json[key].push_back(std::move(item));
        continue;
      }
      if (!is_fog_label(label) && std::ranges::count(unknown_keys, "an unusual " + key) == 0)
        unknown_keys.push_back("an unusual " + key);
      if (item.contains("cell")) item["cells"] = Json::array({item["cell"]});
      const bool is_dot = key == "difference" || key == "ratio";
      if (is_dot)
        item.update({{"width", 0.36},
                     {"height", 0.36},
                     {"size", 0.55},
                     {"outlineC", "#000"},
                     {"baseC", key == "ratio" ? "#000" : "#FFF"},
                     {"fontC", key == "ratio" ? "#FFF" : "#000"}});
      const char* drawn = is_cage ? "cage" : is_dot ? "circle" : "text";
      if (array_field(json, drawn).empty()) json[drawn] = Json::array();
      json[drawn].push_back(std::move(item));
    }
  }
  return json;
}

Json with_usual_keys(Json json) {
  if (json.contains("regionsum") && array_field(json, "regionsumline").empty()) {
    Json lines = std::move(json["regionsum"]);
    json.erase("regionsum");
    json["regionsumline"] = std::move(lines);
  }
  return json;
}

}  // namespace lens::fpuzzles
