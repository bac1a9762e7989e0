#pragma once

#include <nlohmann/json.hpp>

#include "puzzle/corrections.hpp"
#include "puzzle/stated_puzzle.hpp"

// The types of a record as JSON, field by field. Their names are a stored format: see docs/library.md.
namespace lens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, row, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spot, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Colour, red, green, blue, alpha)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Heading, title, author, rules_text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Play, entries, centre_notes, corner_notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Jotting, centre, corner, colours, struck, pen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fog::Lamp, triggers, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fog, lit, lamps)

namespace mark {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stroke, spots, colour, width, has_arrowhead)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Disc, centre, diameter, fill, outline, outline_width)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Box, centre, width, height, fill, outline, outline_width, degrees,
                                   has_round_ends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cage, cells, label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shading, cells, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Label, centre, text, height, colour)

}  // namespace mark

// Unlike the layouts of puzzle text, these may have uneven regions.
void to_json(nlohmann::json& json, const Layout& layout);
void from_json(const nlohmann::json& json, Layout& layout);
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Puzzle, layout, givens)

void to_json(nlohmann::json& json, const ToldRules& told);
void from_json(const nlohmann::json& json, ToldRules& told);

nlohmann::json drawing_json(const Marks& marks);
Marks drawing_from(const nlohmann::json& json);

}  // namespace lens
