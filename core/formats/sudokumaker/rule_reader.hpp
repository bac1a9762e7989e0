#pragma once

#include "formats/json.hpp"
#include "puzzle/puzzle.hpp"

namespace lens::sudokumaker {

// The rules that a constraint stands for. Nothing if its type or one of its settings is not known.
std::optional<std::vector<Rule>> rules_of(const Json& constraint, const Shape& shape);

}  // namespace lens::sudokumaker
