#pragma once

#include "formats/json.hpp"
#include "puzzle/rule.hpp"

// The keys that are only drawn: `line`, `circle`, `rectangle`, `text` and `cage`.
namespace lens::fpuzzles {

bool is_drawing_key(std::string_view key);

// Without the twins of rules, and the cages that only hold metadata.
Marks read_drawing(const Json& json, const Shape& shape);

// Adds the rule's marks, tagged as its twin.
void add_twin(const Rule& rule, const Shape& shape, Json& json);

}  // namespace lens::fpuzzles
