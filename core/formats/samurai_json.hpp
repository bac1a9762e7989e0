#pragma once

#include "formats/json.hpp"

// `scan --json` reports a samurai as five grids, each with a `part`. Both throw std::runtime_error with the
// cause.
namespace lens {

// Of its samurai, among `grids`.
bool is_first_part(const Json& grid, const Json& grids);

// The samurai that `grid` belongs to, as one grid.
Json joined_samurai(const Json& grid, const Json& grids);

}  // namespace lens
