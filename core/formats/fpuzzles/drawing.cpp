#include "formats/fpuzzles/drawing.hpp"

#include <algorithm>

#include "formats/css_colour.hpp"
#include "formats/fpuzzles/spellings.hpp"
#include "formats/link_fog.hpp"
#include "formats/link_notes.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::fpuzzles {
namespace {

// The format's widths of lines and sizes of text are in half cells.
constexpr float kUnitsPerCell = 2;

bool is_twin(const Json& item) {
  return item.contains("fromConstraint") || item.contains("isNewConstraint") ||
         item.contains("isLLConstraint");
}

std::vector<Spot> read_spots(const Json& names) {
  std::vector<Spot> spots;
  for (const Json& name : names) spots.push_back(middle_of(read_place(name)));
  return spots;
}

Spot mean_of(const std::vector<Spot>& spots) {
  Spot mean;
  const auto count = static_cast<float>(spots.size());
  for (const Spot spot : spots) mean = {mean.x + spot.x / count, mean.y + spot.y / count};
  return mean;
}

void read_cage(const Json& item, const Shape& shape, Marks& marks) {
  mark::Cage cage{cells_inside(array_field(item, "cells"), shape), text_or_number_field(item, "value")};
  const bool is_metadata = note_in(cage.label) || is_fog_label(cage.label);
  if (!cage.cells.empty() && !is_metadata) marks.emplace_back(std::move(cage));
}

void read_item(std::string_view key, const Json& item, const Shape& shape, Marks& marks) {
  const auto colour = [&](const char* field, Colour otherwise) {
    return read_css_colour(text_field(item, field), otherwise);
  };
  if (key == "cage") return read_cage(item, shape, marks);
  for (const Json& line : array_field(item, "lines")) {
    if (line.size() > 1)
      marks.emplace_back(mark::Stroke{read_spots(line), colour("outlineC", kBlack),
                                      length_field(item, "width", 0.3F) / kUnitsPerCell});
  }
  if (key == "line" || array_field(item, "cells").empty()) return;
  const Spot centre = mean_of(read_spots(item["cells"]));
  const mark::Box box{centre,
                      length_field(item, "width", 0.5F),
                      length_field(item, "height", 0.5F),
                      colour("baseC", kTransparent),
                      colour("outlineC", kTransparent),
                      mark::kHairline,
                      length_field(item, "angle", 0),
                      key == "circle"};
  if (key == "circle" && box.width == box.height) {
    marks.emplace_back(mark::Disc{centre, box.width, box.fill, box.outline});
  } else if (key != "text") {
    marks.emplace_back(box);
  }
  if (std::string text = text_or_number_field(item, "value"); !text.empty())
    marks.emplace_back(mark::Label{centre, std::move(text), length_field(item, "size", 0.7F) / kUnitsPerCell,
                                   colour("fontC", kBlack)});
}

// Of the cell, perhaps in the margin, that a spot lies in.
std::string name_at(Spot spot) {
  return place_name(place_at(spot));
}

Json figure_json(const mark::Box& box) {
  return {{"cells", {name_at(box.centre)}},      {"baseC", css_colour(box.fill)},
          {"outlineC", css_colour(box.outline)}, {"fontC", "#000000"},
          {"width", short_number(box.width)},    {"height", short_number(box.height)},
          {"angle", short_number(box.degrees)}};
}

Json text_json(const Json& cells, std::string_view text, float height) {
  return {{"cells", cells},
          {"value", text},
          {"fontC", "#000000"},
          {"size", short_number(height * kUnitsPerCell)}};
}

}  // namespace

bool is_drawing_key(std::string_view key) {
  return key == "line" || key == "circle" || key == "rectangle" || key == "text" || key == "cage";
}

Marks read_drawing(const Json& json, const Shape& shape) {
  Marks marks;
  for (const char* key : {"line", "rectangle", "circle", "text", "cage"}) {
    for (const Json& item : array_field(json, key)) {
      if (!is_twin(item)) read_item(key, item, shape, marks);
    }
  }
  return marks;
}

void add_twin(const Rule& rule, const Shape& shape, Json& json) {
  const auto add = [&](const char* key, Json item) {
    item["fromConstraint"] = rule.kind->info.title;
    json[key].push_back(std::move(item));
  };
  // The format's lines run only through the middles of cells, so a sign is set as text.
  if (rule.kind == &kinds::greaterthan()) {
    const Place from = shape.place_of(rule.cells[0]);
    const Place to = shape.place_of(rule.cells[1]);
    const char* sign = from.row == to.row ? (from < to ? ">" : "<") : from < to ? "\u2228" : "\u2227";
    return add("text", text_json(Json::array({place_name(from), place_name(to)}), sign, 0.45F));
  }
  for (const Mark& mark : rule.kind->draw(rule, shape)) {
    if (const auto* line = std::get_if<mark::Stroke>(&mark)) {
      Json names;
      for (const Spot spot : line->spots) names.push_back(name_at(spot));
      add("line", {{"lines", Json::array({names})},
                   {"outlineC", css_colour(line->colour)},
                   {"width", short_number(line->width * kUnitsPerCell)}});
    } else if (const auto* disc = std::get_if<mark::Disc>(&mark)) {
      add("circle", figure_json({disc->centre, disc->diameter, disc->diameter, disc->fill, disc->outline}));
    } else if (const auto* box = std::get_if<mark::Box>(&mark)) {
      add("rectangle", figure_json(*box));
    } else if (const auto* label = std::get_if<mark::Label>(&mark)) {
      // Text is centred in its cell, so blank lines lift printed candidates clear of the player's digit.
      const char* lift = rule.kind == &kinds::candidates() ? "\n \n " : "";
      add("text", text_json(Json::array({name_at(label->centre)}), label->text + lift, label->height));
    } else if (const auto* shading = std::get_if<mark::Shading>(&mark)) {
      for (const Spot middle : middles_of(shape, shading->cells))
        add("rectangle", figure_json({middle, 1, 1, shading->colour}));
    }
  }
}

}  // namespace lens::fpuzzles
