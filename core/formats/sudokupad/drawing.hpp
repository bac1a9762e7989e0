#pragma once

#include "formats/json.hpp"
#include "puzzle/marks.hpp"

namespace lens::sudokupad {

// In `metadata`: the layout as our own JSON. The marks that only picture its rules are twins.
inline constexpr const char* kOwnField = "sudokulens";
bool is_twin(const Json& item);

// All but the cages. `origin` is where the grid's first cell lies. Throws std::runtime_error with the cause.
Marks read_drawing(const Json& json, Place origin, bool skips_twins);

Json place_json(Place place);
void add_drawing(const Marks& marks, const Shape& shape, bool are_twins, Json& json);

}  // namespace lens::sudokupad
