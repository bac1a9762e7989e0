#include "formats/sudokupad/drawing.hpp"

#include <algorithm>
#include <cmath>

#include "formats/css_colour.hpp"
#include "formats/sudokupad/svg_path.hpp"

namespace lens::sudokupad {
namespace {

// Widths of lines and sizes of text are in pixels of a cell this wide.
constexpr float kPixelsPerCell = 64;

Spot read_spot(const Json& pair, Place origin) {
  if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
    throw std::runtime_error("a point must be a row and a column");
  return {bounded_length(pair[1]) - static_cast<float>(origin.column),
          bounded_length(pair[0]) - static_cast<float>(origin.row)};
}

Colour colour_field(const Json& item, const char* key, Colour otherwise) {
  Colour colour = read_css_colour(text_field(item, key), otherwise);
  colour.alpha = static_cast<std::uint8_t>(static_cast<float>(colour.alpha) *
                                           std::clamp(length_field(item, "opacity", 1), 0.0F, 1.0F));
  return colour;
}

void read_line(const Json& item, Place origin, bool has_arrowhead, Marks& marks) {
  mark::Stroke line{{},
                    colour_field(item, "color", kBlack),
                    length_field(item, "thickness", 2) / kPixelsPerCell,
                    has_arrowhead};
  for (std::vector<Spot>& spots : lines_of_path(text_field(item, "d"))) {
    for (Spot& spot : spots)
      spot = read_spot(Json::array({spot.y / kPixelsPerCell, spot.x / kPixelsPerCell}), origin);
    marks.emplace_back(mark::Stroke{std::move(spots), line.colour, line.width, has_arrowhead});
  }
  for (const Json& point : array_field(item, "wayPoints")) line.spots.push_back(read_spot(point, origin));
  if (line.spots.size() > 1) marks.emplace_back(std::move(line));
}

// Signs that stand for a figure, or that are turned, become what they show.
void read_text(const Json& item, Spot centre, Marks& marks) {
  std::string text = text_or_number_field(item, "text");
  require_short_label(text);
  for (const std::string_view space : {"\u2009", "\u200A", "\u00A0"}) {
    for (std::size_t at = text.find(space); at != std::string::npos; at = text.find(space, at))
      text.replace(at, space.size(), 1, ' ');
  }
  text.erase(text.find_last_not_of(" \n") + 1);
  text.erase(0, text.find_first_not_of(" \n"));
  const Colour colour = colour_field(item, item.contains("textColor") ? "textColor" : "color", kBlack);
  constexpr std::string_view kTurning[] = {">", "\u2228", "<", "\u2227"};
  if (const auto* sign = std::ranges::find(kTurning, text); sign != std::end(kTurning))
    text = kTurning[(sign - kTurning + std::lround(length_field(item, "angle", 0) / 90)) & 3];
  if (text == "\u25EF") {
    marks.emplace_back(mark::Disc{centre, 0.8F, kTransparent, colour});
  } else if (text == "\u25A2" || text == "\u25A1") {
    marks.emplace_back(mark::Box{centre, 0.76F, 0.76F, kTransparent, colour});
  } else if (text == "\u25AF") {
    marks.emplace_back(mark::Box{centre, 0.66F, 0.76F, kTransparent, colour});
  } else if (!text.empty()) {
    marks.emplace_back(
        mark::Label{centre, std::move(text), length_field(item, "fontSize", 24) / kPixelsPerCell, colour});
  }
}

void read_figure(const Json& item, Place origin, Marks& marks) {
  if (!item.contains("center")) return;
  const mark::Box box{read_spot(item["center"], origin),
                      length_field(item, "width", 0),
                      length_field(item, "height", 0),
                      colour_field(item, "backgroundColor", kTransparent),
                      colour_field(item, "borderColor", kTransparent),
                      length_field(item, "borderSize", length_field(item, "thickness", 2)) / kPixelsPerCell,
                      length_field(item, "angle", 0),
                      item.contains("rounded") && (item["rounded"] == true || item["rounded"] == 1)};
  if (box.width > 0 && box.height > 0 && (box.fill.alpha > 0 || box.outline.alpha > 0)) {
    const bool is_disc = box.has_round_ends && std::abs(box.width - box.height) < 0.05F;
    marks.push_back(is_disc
                        ? Mark(mark::Disc{box.centre, box.width, box.fill, box.outline, box.outline_width})
                        : Mark(box));
  }
  read_text(item, box.centre, marks);
}

Json spot_json(Spot spot) {
  return Json::array({short_number(spot.y), short_number(spot.x)});
}

Json box_json(const mark::Box& box) {
  return {{"center", spot_json(box.centre)},
          {"width", short_number(box.width)},
          {"height", short_number(box.height)},
          {"backgroundColor", css_colour(box.fill)},
          {"borderColor", css_colour(box.outline)},
          {"borderSize", short_number(box.outline_width * kPixelsPerCell)},
          {"angle", short_number(box.degrees)},
          {"rounded", box.has_round_ends}};
}

}  // namespace

bool is_twin(const Json& item) {
  return item.contains("twin");
}

Marks read_drawing(const Json& json, Place origin, bool skips_twins) {
  Marks marks;
  for (const std::string_view key : {"underlays", "lines", "arrows", "overlays"}) {
    for (const Json& item : array_field(json, std::string(key).c_str())) {
      if (skips_twins && is_twin(item)) continue;
      key.ends_with("lays") ? read_figure(item, origin, marks)
                            : read_line(item, origin, key == "arrows", marks);
    }
  }
  return marks;
}

Json place_json(Place place) {
  return Json::array({place.row, place.column});
}

void add_drawing(const Marks& marks, const Shape& shape, bool are_twins, Json& json) {
  const auto add = [&](const char* key, Json item) {
    if (are_twins) item["twin"] = true;
    json[key].push_back(std::move(item));
  };
  // What fills a cell lies under its digit, and what is on a border over the grid's lines.
  const auto add_box = [&](const mark::Box& box) {
    add(cells_meeting_at(shape, box.centre).size() == 1 && box.fill != kWhite ? "underlays" : "overlays",
        box_json(box));
  };
  for (const Mark& mark : marks) {
    if (const auto* line = std::get_if<mark::Stroke>(&mark)) {
      Json item = {{"color", css_colour(line->colour)},
                   {"thickness", short_number(line->width * kPixelsPerCell)}};
      for (const Spot spot : line->spots) item["wayPoints"].push_back(spot_json(spot));
      if (line->has_arrowhead) item["headLength"] = 0.3;
      add(line->has_arrowhead ? "arrows" : "lines", std::move(item));
    } else if (const auto* disc = std::get_if<mark::Disc>(&mark)) {
      add_box({disc->centre, disc->diameter, disc->diameter, disc->fill, disc->outline, disc->outline_width,
               0, true});
    } else if (const auto* box = std::get_if<mark::Box>(&mark)) {
      add_box(*box);
    } else if (const auto* label = std::get_if<mark::Label>(&mark)) {
      add("overlays", {{"center", spot_json(label->centre)},
                       {"width", 0},
                       {"height", 0},
                       {"text", label->text},
                       {"fontSize", short_number(label->height * kPixelsPerCell)},
                       {"color", css_colour(label->colour)}});
    } else if (const auto* shading = std::get_if<mark::Shading>(&mark)) {
      for (const Spot middle : middles_of(shape, shading->cells)) add_box({middle, 1, 1, shading->colour});
    } else {
      const auto& cage = std::get<mark::Cage>(mark);
      Json item = {{"value", cage.label}};
      for (const Cell cell : cage.cells) item["cells"].push_back(place_json(shape.place_of(cell)));
      add("cages", std::move(item));
    }
  }
}

}  // namespace lens::sudokupad
