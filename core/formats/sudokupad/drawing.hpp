#pragma once

#include "formats/json.hpp"
#include "puzzle/marks.hpp"

// The keys `underlays`, `lines`, `arrows` and `overlays`.
namespace lens::sudokupad {

// `origin` is where the grid's first cell lies among the format's cells, which may include a margin.
Marks read_drawing(const Json& json, Place origin);

void add_drawing(const Marks& marks, const Shape& shape, Json& json);

Json place_json(Place place);

}  // namespace lens::sudokupad
