#pragma once

#include "formats/json.hpp"

// `scan --json` reports grids that overlap one by one, each with a `part`. Both throw std::runtime_error with
// the cause.
namespace lens {

// Of its puzzle, among `grids`.
bool is_first_part(const Json& grid, const Json& grids);

// The puzzle that `grid` belongs to, as one grid.
Json joined_parts(const Json& grid, const Json& grids);

}  // namespace lens
