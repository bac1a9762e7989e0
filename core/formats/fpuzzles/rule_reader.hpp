#pragma once

#include "formats/json.hpp"
#include "puzzle/puzzle.hpp"

namespace lens::fpuzzles {

// The rules under the keys of `json`. A clue whose value was never filled in says nothing, and is left out.
std::vector<Rule> read_rules(const Json& json, const Shape& shape);

// Such as [1, 2], with each from 1 to `size`.
std::vector<int> read_values(const Json& object, const char* key, int size);

}  // namespace lens::fpuzzles
